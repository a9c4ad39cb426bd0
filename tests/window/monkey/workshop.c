/* The monkey edits, plays and tests drafts. Each change must be on the disk at once. */
#include "package/package-text.h"
#include "ui/workshop/workshop-view.h"
#include "window/monkey/monkey.h"

static const char *const pages[] = {
  "Board", "Board", "Pieces", "Pieces", "Rules", "Text", "Test"
};

/* NULL unless one is on show. */
static MgInvention *
get_draft (void)
{
  GtkWidget *page = monkey_page ();

  return MG_IS_WORKSHOP_VIEW (page) ? mg_workshop_view_get_invention (MG_WORKSHOP_VIEW (page))
                                    : NULL;
}

static void
check_draft_is_saved (void)
{
  MgInvention *draft = get_draft ();
  g_autofree char *saved = NULL;

  if (draft == NULL)
    return;
  saved = mg_package_read_text (mg_invention_get_package (draft),
                                mg_invention_get_workshop (draft)->file_name, NULL);
  g_assert_cmpstr (saved, ==, mg_invention_get_text (draft));
}

static void
begin (void)
{
  driver_activate ("win.workshop");
  driver_click ("Chess");
  driver_pick ("a3");
  g_assert_true (mg_invention_can_undo (get_draft ()));
}

static void
press (const char *name)
{
  GtkWidget *widget = driver_look_for (name);
  GtkWidget *button = widget != NULL ? gtk_widget_get_ancestor (widget, GTK_TYPE_BUTTON) : NULL;

  if (button != NULL && gtk_widget_is_sensitive (button))
    g_signal_emit_by_name (button, "clicked");
}

static void
act (void)
{
  if (driver_dialog () != NULL || ONE_IN (MG_IS_WORKSHOP_VIEW (monkey_page ()) ? 30 : 2))
    monkey_act ();
  else if (!MG_IS_WORKSHOP_VIEW (monkey_page ()))
    driver_activate ("win.workshop");
  else if (get_draft () != NULL && ONE_IN (8))
    press (ANY (pages));
  /* Most slips leave a text that cannot be read, and with it nothing else to edit. */
  else if (get_draft () != NULL && mg_invention_get_design (get_draft ()) == NULL && ONE_IN (2))
    press ("undo");
  else
    monkey_use_any_control (monkey_page ());
  check_draft_is_saved ();
}

/* The pages follow every step back. */
static void
end (void)
{
  MgInvention *draft = get_draft ();

  while (draft != NULL && mg_invention_can_undo (draft))
    {
      mg_invention_undo (draft);
      check_draft_is_saved ();
    }
}

const Haunt workshop_haunt = { begin, act, end };
