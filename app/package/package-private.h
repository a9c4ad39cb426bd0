#pragma once

#include "package/package.h"

struct _MgPackage
{
  GObject parent_instance;

  char *folder;
  char *module_path;
  MgManifest *manifest;
  MgPackage *interpreter; /* set at most once, atomically */
  GStrv languages;        /* of its catalogues; NULL until a translation is wanted */
  char *domain;           /* NULL until a catalogue is wanted */
};
