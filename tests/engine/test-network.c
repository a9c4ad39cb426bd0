#include <glib/gstdio.h>

#include "base/files.h"
#include "engine/engine.h"
#include "engine/network/kernels.h"
#include "store/modules.h"

#include "network-support.h"

#define MOST_SHIPPED_SIZE (1 << 20)

static MgNetwork *
new_random_network (const MgRules *rules, int spread)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  MgNetwork *network = mg_network_new (rules, NULL);

  for (guint row = 0; row < network->row_count; row++)
    {
      const int most = row < MG_ROW_BIASES ? MG_OUTPUT_UNIT : spread;

      for (int j = 0; j < MG_NETWORK_WIDTH; j++)
        network->rows[row].values[j] = (gint16) g_rand_int_range (random, -most, most + 1);
    }
  /* A pair has the same weight in either order. */
  for (guint input = 0; input < network->inputs->count; input++)
    for (guint other = 0; other < input && mg_pairs_has (network->pairs, input); other++)
      if (mg_pairs_has (network->pairs, other))
        network->pair_weights[mg_pairs_number (network->pairs, input, other)] =
          network->pair_weights[mg_pairs_number (network->pairs, other, input)] =
            (gint16) ((input * 31 + other * 17) % 9) - 4;
  network->scale = 200;
  network->tempo = 7;
  return network;
}

static void
assert_same_sums (const MgSums *sums, const MgSums *expected)
{
  g_assert_cmpmem (sums->sides, sizeof sums->sides, expected->sides, sizeof expected->sides);
  g_assert_cmpint (sums->pairs.total, ==, expected->pairs.total);
  g_assert_cmpuint (sums->pairs.count, ==, expected->pairs.count);
}

static void
follow_random_game (const MgNetwork *network, GRand *random)
{
  const MgRules *rules = network->rules;
  g_autoptr (MgTrail) trail = mg_trail_new (rules, NULL, NULL);
  MgSums sums[2], portable, fresh;

  mg_network_sum (network, &trail->now.position, &sums[0]);
  for (int ply = 0; ply < 120 && mg_trail_get_outcome (trail).result == MG_RESULT_NONE; ply++)
    {
      const MgPositionBuffer before = trail->now;
      MgSums *after = &sums[(ply + 1) % 2];
      MgFeatures lost = { 0 }, gained = { 0 };

      mg_trail_play (trail, mg_trail_pick_random (trail, random));
      rules->features->compare (rules->variant, &before.position, &trail->now.position, &lost,
                                &gained);
      network->kernel->update (network, &sums[ply % 2], &lost, &gained, after);
      mg_portable_kernel.update (network, &sums[ply % 2], &lost, &gained, &portable);
      mg_network_sum (network, &trail->now.position, &fresh);
      assert_same_sums (after, &fresh);
      assert_same_sums (&portable, &fresh);
      g_assert_cmpint (network->kernel->read (network, after, ply % 2), ==,
                       mg_portable_kernel.read (network, after, ply % 2));
    }
}

/* With the large weights, the sums wrap around. */
static void
test_updates (const MgRules *rules)
{
  g_autoptr (MgNetwork) usual = new_random_network (rules, 40);
  g_autoptr (MgNetwork) extreme = new_random_network (rules, G_MAXINT16);
  g_autoptr (GRand) random = g_rand_new_with_seed (2);

  follow_random_game (usual, random);
  follow_random_game (extreme, random);
}

/* The bundled games each have a quicker way of their own. */
static void
test_updates_by_the_kit (void)
{
  g_autoptr (MgPackage) package = mg_package_new (BUILD_ROOT "/plugins/glinski/glinski", NULL);

  test_updates (mg_rules_load (package, NULL));
}

static GArray *
list_inputs (const MgRules *rules, const char *fen, gboolean for_black)
{
  g_autoptr (MgInputs) inputs = mg_inputs_new (rules, NULL);
  GArray *counts = g_array_new (FALSE, TRUE, 1);
  MgPositionBuffer buffer;
  MgFeatures features;

  mg_rules_list_features (rules, test_parse_fen (rules, fen, &buffer), &features);
  g_assert_cmpuint (features.count, >, 0);
  g_array_set_size (counts, inputs->count);
  for (guint i = 0; i < features.count; i++)
    {
      const guint input = mg_inputs_number (inputs, features.features[i]);

      counts->data[for_black ? inputs->for_black[input] : input]++;
    }
  return counts;
}

/* Facing as in a mirror, turned, side by side, and all in hand. */
static void
test_sides_see_alike (void)
{
  static const char *const ids[] = { "chess", "shogi", "makruk", "racingkings", "horus", "3check" };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++)
    {
      g_autoptr (GArray) white = list_inputs (test_load_rules (ids[i]), NULL, FALSE);
      g_autoptr (GArray) black = list_inputs (test_load_rules (ids[i]), NULL, TRUE);

      g_assert_cmpmem (white->data, white->len, black->data, black->len);
    }
}

static void
test_sees_beyond_the_board (void)
{
  static const char *const cases[][3] = {
    { "crazyhouse", "4k3/8/8/8/8/8/8/4K3[P] w - - 0 1", "4k3/8/8/8/8/8/8/4K3[PP] w - - 0 1" },
    { "crazyhouse", "4k3/8/8/8/8/8/8/4K3[P] w - - 0 1", "4k3/8/8/8/8/8/8/4K3[p] w - - 0 1" },
    { "3check", "4k3/8/8/8/8/8/8/R3K3 w - - 3+3 0 1", "4k3/8/8/8/8/8/8/R3K3 w - - 2+3 0 1" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GArray) one = list_inputs (test_load_rules (cases[i][0]), cases[i][1], FALSE);
      g_autoptr (GArray) other = list_inputs (test_load_rules (cases[i][0]), cases[i][2], FALSE);

      g_assert_cmpint (memcmp (one->data, other->data, one->len), !=, 0);
    }
}

static MgReport
search_with (const MgRules *rules, MgNetwork *network, MgSearchLimits limits, guint threads)
{
  g_autoptr (MgEngine) engine = mg_engine_new ();
  g_autoptr (MgTrail) trail = mg_trail_new (rules, NULL, NULL);

  mg_engine_set_seed (engine, 1);
  mg_engine_set_threads (engine, threads);
  mg_engine_set_network (engine, network);
  return mg_engine_search (engine, &(MgSearchRequest){ trail, limits });
}

/* The view shows chess's features, so without the extension all is worked out afresh. */
static void
test_stack_of_sums (void)
{
  MgRules viewed = *test_load_rules ("chess");
  g_autoptr (MgNetwork) quick = new_random_network (test_load_rules ("chess"), 40);
  g_autoptr (MgNetwork) slow = NULL;
  const MgSearchLimits limits = { .depth = 7 };
  MgReport followed, fresh;

  viewed.features = NULL;
  slow = new_random_network (&viewed, 40);
  followed = search_with (quick->rules, quick, limits, 1);
  fresh = search_with (&viewed, slow, limits, 1);
  g_assert_cmpuint (followed.nodes, ==, fresh.nodes);
  g_assert_cmpint (followed.line.score, ==, fresh.line.score);
  g_assert_cmpuint (followed.nodes, !=, search_with (quick->rules, NULL, limits, 1).nodes);
}

static void
test_threads (void)
{
  g_autoptr (MgNetwork) network = new_random_network (test_load_rules ("horus"), 40);

  g_assert_cmpint (
    search_with (network->rules, network, (MgSearchLimits){ .depth = 6 }, 3).line.depth, ==, 6);
}

static void
test_levels_do_without (void)
{
  const MgRules *rules = test_load_rules ("flag");
  g_autoptr (MgNetwork) network = new_random_network (rules, 40);

  for (guint level = 1; level <= MG_ENGINE_LEVELS; level++)
    {
      const MgSearchLimits limits = { level, .depth = 5 };
      const MgReport with = search_with (rules, network, limits, 1);
      const MgReport without = search_with (rules, NULL, limits, 1);

      g_assert_cmpint (with.nodes == without.nodes && with.line.score == without.line.score, ==,
                       level < MG_ENGINE_LEVELS);
    }
}

static void
test_correction_fades (void)
{
  g_autoptr (MgNetwork) network = mg_network_new (test_load_rules ("chess"), NULL);
  const MgSums sums = { 0 };

  network->scale = MG_NETWORK_MAX_SCALE;
  for (network->tempo = -MG_MAX_EVALUATION; network->tempo <= MG_MAX_EVALUATION;
       network->tempo += MG_MAX_EVALUATION / 4)
    {
      int last = -MG_MAX_EVALUATION;

      for (int own = -MG_MAX_EVALUATION; own <= MG_MAX_EVALUATION; own += 100)
        {
          g_assert_cmpint (mg_network_correct (network, &sums, MG_WHITE, own), >=, last);
          last = mg_network_correct (network, &sums, MG_WHITE, own);
        }
      g_assert_cmpint (last, ==, MG_MAX_EVALUATION);
    }
}

static char *
save (const MgNetwork *network)
{
  g_autofree char *folder = test_make_folder ();
  char *path = g_build_filename (folder, MG_NETWORK_FILE_NAME, NULL);

  g_assert_true (mg_network_save (network, "by a test", path, NULL));
  return path;
}

static void
assert_refused (const MgRules *rules, const char *path, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mg_network_load (rules, path, &error));
  test_assert_matches (error->message, cause);
}

static void
test_round_trip (const MgRules *rules)
{
  g_autoptr (MgNetwork) network = new_random_network (rules, 300);
  g_autofree char *path = save (network);
  g_autoptr (MgNetwork) loaded = mg_network_load (rules, path, NULL);

  g_assert_cmpmem (loaded->rows, loaded->row_count * sizeof (MgRow), network->rows,
                   network->row_count * sizeof (MgRow));
  g_assert_cmpmem (loaded->pair_weights, loaded->pairs->count * sizeof (gint16),
                   network->pair_weights, network->pairs->count * sizeof (gint16));
  g_assert_cmpint (loaded->scale, ==, network->scale);
  g_assert_cmpint (loaded->tempo, ==, network->tempo);
}

static void
test_damage (void)
{
  g_autoptr (MgNetwork) network = new_random_network (test_load_duel (NULL), 40);
  g_autofree char *path = save (network);
  gsize size;
  g_autofree char *bytes = mg_file_read (path, G_MAXINT, &size, NULL);

  for (gsize place = 0; place < size; place += place < 256 ? 3 : 97)
    {
      g_file_set_contents (path, bytes, (gssize) place, NULL);
      assert_refused (network->rules, path, "is damaged");
      bytes[place] ^= 4;
      g_file_set_contents (path, bytes, (gssize) size, NULL);
      assert_refused (network->rules, path, "is damaged");
      bytes[place] ^= 4;
    }
}

/* As whoever makes a package could, with a checksum that is right. */
static void
rewrite (const char *path, const char *old, const char *new, gsize cut)
{
  gsize size;
  g_autofree char *bytes = mg_file_read (path, G_MAXINT, &size, NULL);
  g_autoptr (GString) file = g_string_new (bytes + 64);
  g_autofree char *checksum = NULL;

  g_assert_cmpuint (g_string_replace (file, old, new, 1), ==, 1);
  g_string_append_len (file, bytes + strlen (bytes), (gssize) (size - strlen (bytes) - cut));
  checksum = g_compute_checksum_for_data (G_CHECKSUM_SHA256, (guchar *) file->str, file->len);
  g_string_prepend (file, checksum);
  g_assert_true (g_file_set_contents (path, file->str, (gssize) file->len, NULL));
}

static void
test_unfit (void)
{
  static const struct
  {
    const char *old, *new;
    gsize cut;
    const char *cause;
  } cases[] = {
    { "Format=1", "Format=2", 0, "newer Menagerie" },
    { "Game=duel", "Game=joust", 0, "another game" },
    { "RulesRevision=1", "RulesRevision=2", 0, "other rules" },
    { "Inputs=", "Inputs=0", 0, "other rules" },
    { "Scale=200", "Scale=0", 0, "damaged" },
    { "Scale=200", "Scale=2000000", 0, "damaged" },
    { "Tempo=7", "Tempo=-2147483648", 0, "damaged" },
    { "[Network]", "Network", 0, "damaged" },
    { "Command", "Command", 2, "damaged" },
  };
  g_autoptr (MgNetwork) network = new_random_network (test_load_duel ("RulesRevision=1"), 40);
  g_autofree char *heavy = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = save (network);

      rewrite (path, cases[i].old, cases[i].new, cases[i].cut);
      assert_refused (network->rules, path, cases[i].cause);
    }
  network->rows[MG_ROW_OUTPUTS + 1].values[3] = -MG_OUTPUT_UNIT - 1;
  heavy = save (network);
  assert_refused (network->rules, heavy, "damaged");
}

static char *
ask_engine (const MgRules *rules, const char *option)
{
  g_autofree char *input = g_strdup_printf ("setoption name Package value %s\n%s\ngo depth 4\n",
                                            mg_package_get_folder (rules->package), option);
  g_autoptr (TestOutput) output = test_cli (input, "uci", NULL);
  g_autoptr (GRegex) timing = g_regex_new (" nps .* time \\d+", 0, 0, NULL);

  test_assert_matches (output->out, "^bestmove [a-h]");
  return g_regex_replace_literal (timing, output->out, -1, 0, "", 0, NULL);
}

static void
assert_answer (const MgRules *rules, const char *option, const char *expected)
{
  g_autofree char *answer = ask_engine (rules, option);

  g_assert_cmpstr (answer, ==, expected);
}

static void
test_engine_chooses (void)
{
  const MgRules *rules = test_load_duel (NULL);
  const char *folder = mg_package_get_folder (rules->package);
  g_autoptr (MgNetwork) network = new_random_network (rules, 200);
  g_autofree char *packaged = g_build_filename (folder, MG_NETWORK_FILE_NAME, NULL);
  g_autofree char *own = mg_network_dup_own_path (rules);
  g_autofree char *home = g_path_get_dirname (own);
  g_autofree char *option = g_strconcat ("setoption name Network File value ", packaged, NULL);
  g_autofree char *bare = ask_engine (rules, "");
  g_autofree char *taught = NULL, *retaught = NULL, *refused = NULL, *alone = NULL;

  mg_network_save (network, "", packaged, NULL);
  taught = ask_engine (rules, "");
  g_assert_cmpstr (taught, !=, bare);
  assert_answer (rules, "setoption name Use Network value false", bare);
  assert_cli (0, "All checks passed.", "plugin", "check", folder);

  network->tempo += 50;
  g_mkdir_with_parents (home, 0700);
  mg_network_save (network, "", own, NULL);
  retaught = ask_engine (rules, "");
  g_assert_cmpstr (retaught, !=, taught);
  assert_answer (rules, option, taught);

  g_file_set_contents (own, "spoilt", -1, NULL);
  refused = ask_engine (rules, "");
  test_assert_matches (refused, "^info string error: The network .* is damaged");
  g_assert_cmpstr (strchr (refused, '\n') + 1, ==, taught);

  g_remove (own);
  g_file_set_contents (packaged, "", 0, NULL);
  alone = ask_engine (rules, "");
  g_assert_cmpstr (strchr (alone, '\n') + 1, ==, bare);
  assert_cli (1, "is damaged", "plugin", "check", folder);
}

static void
assert_export_holds (const char *id, const char *network)
{
  g_autofree char *folder = test_make_folder ();
  g_autofree char *unpacked = test_make_folder ();
  g_autofree char *file = g_build_filename (folder, "game.mgplugin", NULL);
  g_autofree char *carried = g_build_filename (unpacked, MG_NETWORK_FILE_NAME, NULL);
  g_autofree char *expected = mg_file_hash (network, NULL);
  g_autofree char *actual = NULL;

  assert_cli (0, file, "plugin", "export", id, "-o", file);
  g_assert_true (mg_archive_module_get (NULL)->unpack (file, unpacked, NULL, NULL));
  actual = mg_file_hash (carried, NULL);
  g_assert_nonnull (actual);
  g_assert_cmpstr (actual, ==, expected);
}

static void
test_export_takes_the_one_in_use (void)
{
  const MgRules *rules = test_load_rules ("losalamos");
  g_autoptr (MgNetwork) network = new_random_network (rules, 200);
  g_autofree char *packaged =
    g_build_filename (mg_package_get_folder (rules->package), MG_NETWORK_FILE_NAME, NULL);
  g_autofree char *own = mg_network_dup_own_path (rules);
  g_autofree char *home = g_path_get_dirname (own);

  assert_export_holds ("losalamos", packaged);
  g_mkdir_with_parents (home, 0700);
  mg_network_save (network, "", own, NULL);
  assert_export_holds ("losalamos", own);
  g_file_set_contents (own, "spoilt", -1, NULL);
  assert_export_holds ("losalamos", packaged);
  g_remove (own);
}

static void
test_shipped (void)
{
  g_autoptr (GPtrArray) games = test_list_built_games ();
  guint count = 0;

  for (guint i = 0; i < games->len; i++)
    {
      g_autofree char *path =
        g_build_filename (mg_package_get_folder (games->pdata[i]), MG_NETWORK_FILE_NAME, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (MgNetwork) network = NULL;
      GStatBuf status;

      if (g_stat (path, &status) != 0)
        continue;
      network = mg_network_load (mg_rules_load (games->pdata[i], NULL), path, &error);
      g_assert_no_error (error);
      g_assert_nonnull (network);
      g_assert_cmpint (status.st_size, <=, MOST_SHIPPED_SIZE);
      count++;
    }
  g_assert_cmpuint (count, >, 0);
}

int
main (int argc, char **argv)
{
  test_init (&argc, &argv);
  test_add_for_each_game ("/network/updates", test_updates);
  g_test_add_func ("/network/updates-by-the-kit", test_updates_by_the_kit);
  g_test_add_func ("/network/sides-see-alike", test_sides_see_alike);
  g_test_add_func ("/network/sees-beyond-the-board", test_sees_beyond_the_board);
  g_test_add_func ("/network/stack-of-sums", test_stack_of_sums);
  g_test_add_func ("/threads/network", test_threads);
  g_test_add_func ("/network/levels-do-without", test_levels_do_without);
  g_test_add_func ("/network/correction-fades", test_correction_fades);
  test_add_for_game ("minishogi", "/network/round-trip", test_round_trip);
  g_test_add_func ("/network/damage", test_damage);
  g_test_add_func ("/network/unfit", test_unfit);
  g_test_add_func ("/network/engine-chooses", test_engine_chooses);
  g_test_add_func ("/network/export-takes-the-one-in-use", test_export_takes_the_one_in_use);
  g_test_add_func ("/network/shipped", test_shipped);
  return test_run ();
}
