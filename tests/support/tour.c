#include "support/tour.h"

const char TOUR_LEVEL[] = "carry = pike, cudgel, dart 3, rod 3, potion, javelin\n"
                          "S = monster slayer facing w\n"
                          "    # # # # # # #\n"
                          "   # . . . . . #\n"
                          "  # _ @ . . S #\n"
                          " # . > . . . #\n"
                          "# # # # # # #\n";

const TourStop TOUR[TOUR_LENGTH] = {
    {"", "Depth 1", "@"},
    {"k", "Which of the two", "@"},
    {"p", "Push which way", "@"},
    {";\t", "Look:", "S"},
    {"\t\r", "Slayer", "Keep away"},
    {"f", "Aim rod", "S"},
    {"t", "Throw what", "dart"},
    {"_", "Travel:", "@"},
    {"_#02", "Travel to hex: 02", "@"},
    {"_/", "Travel to", "1 hex away"},
    {"m", "The whole level", "@"},
    {"/", "In sight", "You are on"},
    {"i", "Inventory", "pike"},
    {"ic", "Full description", "Throw"},
    {"M", "Messages", "depth"},
    {"@", "You, the", "Life"},
    {"\\", "Codex", "slayer"},
    {"\\h", "The quest", "The quest"},
    {"?", "Help", "y k u"},
    {"=", "Options", "View"},
    {"\033", "Menu", "Back to the game"},
    {"\033\tjjjjjjjjjj\r", "Run which way", "@"},
    {"h", "offers one boon", ""},
    {"ll.", "would be fatal", "@"},
    {"ll.\r", "You have died", "Look at the map"},
    {"b>", "Victory", "Look at the map"},
};
