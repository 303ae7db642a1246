// Folio 71r-v: Guirguiesca. Its raise depends on the purses, so it belongs to the match.
#include "engine/dice/games.h"

namespace alfonsine::dice {

void guirguiesca(Ruling& ruling) {
    using Phase = Hand::Phase;
    const Phase phase = ruling.hand.phase;
    if (ruling.total <= 3 || ruling.total >= 11) {
        if (phase == Phase::First)
            ruling.win(lead, Reason::Azar);
        else if (phase == Phase::Race && ruling.rules.manuscript)
            ruling.undecided(Reason::Azar);
        else
            ruling.win(opponent, Reason::Reazar);
    } else if (phase == Phase::First) {
        ruling.makePoint(opponent);
        ruling.proceed(Phase::Second, lead);
    } else if (phase == Phase::Race) {
        ruling.race();
    } else if (ruling.hand.owns(opponent, ruling.total)) {
        ruling.win(lead, Reason::Encuentro);
    } else {
        ruling.makePoint(lead);
        ruling.proceed(Phase::Race, lead);
    }
}

} // namespace alfonsine::dice
