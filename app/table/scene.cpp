#include "table/scene.h"

#include "desk/preferences.h"

namespace alfonsine {

Scene::Scene(Session& session) : session_(session) {
    const auto refresh = [this] {
        if (!session_.busy())
            show(false);
    };
    connect(&session, &Session::loaded, this, [this] { begin(); });
    connect(&session, &Session::beat, this, [this](const Event& event, int duration) { present(event, duration); });
    connect(&session, &Session::reached, this, [this](bool jumped) { show(jumped); });
    connect(&session, &Session::participantsChanged, this, refresh);
    connect(&Preferences::instance(), &Preferences::changed, this, refresh);
    Preferences::onNewLanguage(this, refresh);
}

bool Scene::awaitsChoice() const {
    const Turn turn = shown().turn();
    return !session_.busy() && turn.kind == Turn::Kind::Choose && !session_.record().seats[turn.who].computer;
}

} // namespace alfonsine
