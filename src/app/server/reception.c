#include "app/server/reception.h"

#include "app/server/account.h"
#include "app/server/key_code.h"
#include "ui/screens/lobby/name_form.h"

bool reception_identify(Console *console, const Options *options, Player *player, Error *error)
{
    if (!account_identify(player, options, error)) {
        return false;
    }
    if (*player->name) {
        return true;
    }
    char name[PLAYER_NAME_SIZE];
    Claim claim = console_open(console, options, player, 0, error) ? CLAIM_REFUSED : CLAIM_FAILED;
    for (const char *problem = NULL; claim == CLAIM_REFUSED; problem = error->text) {
        ui_ask_name(console->ui, problem);
        Request request = console_answer(console);
        if (request.kind != REQUEST_NAME) {
            return true;
        }
        claim =
            account_claim(player->shared, options->text[OPTION_ACCOUNT], request.name, name, error);
    }
    return claim == CLAIM_GRANTED && player_find(player, options, name, error);
}

void reception_offer_code(const Console *console)
{
    static const char *const CHOICES[] = {"Back"};
    char code[KEY_CODE_SIZE];
    Error text;
    if (key_code_make(console->player->shared, console->player->name, code, &text)) {
        error_set(&text,
                  "Connect with the other key within %d minutes. Where it asks for a name, type "
                  "%s. That key then plays as %s too, so give the code to nobody else.",
                  KEY_CODE_MINUTES, code, console->player->name);
    }
    ui_ask(console->ui, &(Question){"Add an SSH key", text.text, 1, CHOICES});
}
