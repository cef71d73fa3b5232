/* All that the controller says goes through here. */
#include "hilo/words/about_round.h"
#include "screens.h"

void app_clear_message(App *app)
{
    text_clear(&app->message.text);
    text_clear(&app->message.warning);
    app->message.tone = TONE_PLAIN;
    app->message.has_result = false;
    app->reply.has_message = true;
}

/* The first thing that an input says replaces what earlier ones said. */
static Message *message_of_this_input(App *app)
{
    if (!app->reply.has_message)
        app_clear_message(app);
    return &app->message;
}

Text *app_say(App *app)
{
    Text *text = &message_of_this_input(app)->text;
    text_start_line(text);
    return text;
}

void app_announce(App *app, const char *news)
{
    text_add(app_say(app), "%s", news);
}

Text *app_say_instead(App *app)
{
    Text *text = &message_of_this_input(app)->text;
    text_clear(text);
    app->message.has_result = false;
    return text;
}

Text *app_exclaim(App *app, Tone tone)
{
    Text *text = app_say(app);
    app->message.tone = text->length == 0 ? tone : TONE_PLAIN;
    return text;
}

void app_say_result(App *app)
{
    message_of_this_input(app)->has_result = true;
}

Text app_news(const App *app)
{
    const Session *session = &app->session;
    Text news = app->message.text;
    if (app->message.has_result) {
        text_start_line(&news);
        say_outcome(&news, session->play, &session->result, app_detail(app));
        say_what_follows(&news, session->play, &session->result);
    }
    return news;
}

void app_say_again(App *app)
{
    app->reply.has_message = true;
    if (app_news(app).length == 0)
        app_notify(app, "There is no message to repeat.");
}

void app_warn(App *app, const char *what, const Text *cause)
{
    Text *warning = &message_of_this_input(app)->warning;
    text_start_line(warning);
    text_add(warning, "%s: %s", what, cause->s);
}

Phrase app_line_to_share(const App *app)
{
    const Play *play = app->session.play;
    return app->message.has_result && play->terms.track == TRACK_WEEK ? phrase_to_share(play)
                                                                      : (Phrase){""};
}

void app_copy_line_to_share(App *app)
{
    if (app->setup.can_copy)
        app->reply.to_copy = app_line_to_share(app);
    if (app->setup.is_kiosk) /* which may be a phone, with no Shift to drag with */
        app_notify(app,
                   app->setup.can_copy ? "Copied, if this device allows it." : "No copying here.");
    else
        app_notify(app, app->setup.can_copy ? "Copied? If not, drag with Shift."
                                            : "No copying here: drag with Shift.");
}

void app_notify(App *app, const char *notice)
{
    app->reply.notice = phrase("%s", notice);
}

Detail app_detail(const App *app)
{
    return app->setup.source == FROM_THE_FULL_SCREEN ? IN_BRIEF : IN_FULL;
}
