#include "window/notifications.h"

#define NOTIFICATIONS "org.freedesktop.Notifications"

static GString *notifications;

static void
on_notify (GDBusConnection *bus, const char *sender, const char *path, const char *interface,
           const char *method, GVariant *arguments, GDBusMethodInvocation *call, gpointer unused)
{
  const char *title;

  g_variant_get_child (arguments, 3, "&s", &title);
  g_string_append_printf (notifications, "%s\n", title);
  g_dbus_method_invocation_return_value (call, g_variant_new ("(u)", 1));
}

const GString *
serve_notifications (void)
{
  static const GDBusInterfaceVTable calls = { on_notify };
  g_autoptr (GDBusConnection) bus = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (
    "<node><interface name='" NOTIFICATIONS "'><method name='Notify'>"
    "<arg type='s'/><arg type='u'/><arg type='s'/><arg type='s'/><arg type='s'/><arg type='as'/>"
    "<arg type='a{sv}'/><arg type='i'/><arg type='u' direction='out'/></method></interface></node>",
    NULL);

  notifications = g_string_new (NULL);
  g_dbus_connection_register_object (bus, "/org/freedesktop/Notifications", node->interfaces[0],
                                     &calls, NULL, NULL, NULL);
  g_bus_own_name_on_connection (bus, NOTIFICATIONS, G_BUS_NAME_OWNER_FLAGS_NONE, NULL, NULL, NULL,
                                NULL);
  return notifications;
}
