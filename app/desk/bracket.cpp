#include "desk/bracket.h"

#include "engine/players/player.h"
#include "table/tray.h"
#include "text/book.h"
#include "text/names.h"

namespace alfonsine {
namespace {

/// Takes one throw with all that it forces or lets the computer choose; the batalla counts as one.
void playOneThrow(Playthrough& game, Player& player) {
    bool thrown = false;
    for (Turn turn; (turn = game.game().turn()).kind != Turn::Kind::Over;) {
        if (turn.kind == Turn::Kind::Throw && std::exchange(thrown, true) && game.game().stage() == Game::Stage::Play)
            return;
        if (turn.kind == Turn::Kind::Throw)
            game.act(game.nextThrow());
        else
            for (const Action& action : player.decide(game.game(), Level::Baseline))
                game.act(action);
    }
}

void advanceBout(Knockout& knockout, int bout, bool toTheEnd) {
    do {
        const int number = knockout.bouts()[bout].draws;
        Playthrough game(knockout.gameOf(bout, number));
        Player player(game.game());
        do
            playOneThrow(game, player);
        while (toTheEnd && !game.game().result() && game.cursor() < limits::actions);
        knockout.store(bout, number, game);
        toTheEnd = toTheEnd && game.game().result();
    } while (toTheEnd && knockout.bouts()[bout].isOpen());
}

} // namespace

void Bracket::load(Knockout knockout) {
    knockout_ = std::make_unique<Knockout>(std::move(knockout));
    round_ = knockout_->currentRound();
    list();
}

void Bracket::unload() {
    worker_.drop();
    working_ = false;
    knockout_.reset();
}

Playthrough Bracket::seat(int bout) {
    worker_.drop();
    working_ = false;
    seatedBout_ = bout;
    seatedGame_ = knockout_->bouts().at(bout).draws;
    Playthrough game(knockout_->gameOf(bout, seatedGame_));
    for (const Seat seat : {0, 1})
        game.setParticipant(
            seat, {nameOf(knockout_->bouts()[bout].entrants[seat]).toStdString(), game.record().seats[seat].computer});
    return game;
}

void Bracket::follow(const Playthrough& game) {
    knockout_->store(seatedBout_, seatedGame_, game);
    emit recordChanged();
}

void Bracket::throwOnce() {
    advance(false);
}

void Bracket::playRound() {
    advance(true);
}

void Bracket::advance(bool toTheEnd) {
    if (std::exchange(working_, true))
        return;
    emit changed();
    worker_.start(
        [before = *knockout_, round = round_, toTheEnd](const Worker::Line& line) {
            Knockout knockout = before;
            for (int bout = 0; bout < std::ssize(knockout.bouts()) && line.wanted(); ++bout)
                if (knockout.bouts()[bout].round == round && knockout.bouts()[bout].isOpen())
                    advanceBout(knockout, bout, toTheEnd);
            return knockout;
        },
        [this](const Knockout& knockout) {
            *knockout_ = knockout;
            working_ = false;
            emit recordChanged();
            list();
        });
}

void Bracket::nextRound() {
    round_ = knockout_->currentRound();
    list();
}

void Bracket::award(int bout, int place, bool walkover) {
    worker_.drop();
    working_ = false;
    knockout_->award(bout, place < 0 ? std::nullopt : std::optional(Award{place, walkover}));
    round_ = std::min(round_, knockout_->currentRound());
    emit recordChanged();
    list();
}

void Bracket::forgetNames() {
    worker_.drop();
    working_ = false;
    knockout_->forgetNames();
    emit recordChanged();
    list();
}

QString Bracket::nameOf(int entrant) const {
    return entrant == nobody ? QString() : text::seatName(knockout_->record().names[entrant], entrant);
}

BoutRow Bracket::rowOf(int bout) const {
    const KnockoutRecord& record = knockout_->record();
    const Bout& pair = knockout_->bouts()[bout];
    const auto first = std::ranges::find(knockout_->bouts(), pair.round, &Bout::round) - knockout_->bouts().begin();
    BoutRow row = {
        bout, pair.round, bout - static_cast<int>(first), {nameOf(pair.entrants[0]), nameOf(pair.entrants[1])}};
    row.winner = pair.winner == nobody ? -1 : static_cast<int>(pair.winner == pair.entrants[1]);
    row.open = pair.isOpen();
    row.paired = pair.entrants[0] != nobody && pair.entrants[1] != nobody;
    row.faces = 6;
    if (pair.bye) {
        row.note = tr("A bye");
    } else if (record.awards.contains(bout)) {
        row.note = record.awards.at(bout).walkover ? tr("A walkover") : tr("Entered by hand");
    } else if (const auto& batalla = pair.batalla) {
        row.note = tr("After three draws, a batalla decided.");
        row.firstPips = {(*batalla)[0]};
        row.secondPips = {(*batalla)[1]};
    } else if (pair.round == round_ && record.games.contains(bout)) {
        const Playthrough game(record.games.at(bout).back());
        for (size_t action = 0; action < game.cursor(); ++action) {
            if (const auto* dice = std::get_if<Throw>(&game.record().actions[action])) {
                (game.gameAt(action).turn().who == 0 ? row.firstPips : row.secondPips) = pipsOf(*dice);
                row.faces = game.gameAt(action).turn().dice.faces;
            }
        }
        const text::Narrator narrator(game.game(), row.names);
        if (game.cursor() > 0) {
            // The card shows the dice, so its few words go to what came of them.
            const auto events = game.eventsOf(game.cursor() - 1);
            row.note = narrator.tell(events.subspan(events.size() > 1 && events[0].kind == Event::Kind::Threw ? 1 : 0));
        }
    }
    return row;
}

void Bracket::list() {
    QList<BoutRow> bouts;
    QList<BoutRow> pairs;
    for (int bout = 0; bout < std::ssize(knockout_->bouts()); ++bout) {
        bouts << rowOf(bout);
        if (bouts.last().round == round_)
            pairs << bouts.last();
    }
    bouts_.set(bouts);
    pairs_.set(pairs);
    const text::Page page = text::pageOf(knockout_->record().game);
    game_ = page.id;
    name_ = page.name;
    rounds_ = knockout_->rounds();
    roundName_ = QStringList{tr("The final"), tr("Semi-finals"), tr("Quarter-finals")}.value(
        rounds_ - 1 - round_, tr("Round %1").arg(round_ + 1));
    roundOver_ = knockout_->currentRound() > round_;
    champion_ = nameOf(knockout_->champion());
    throwable_ = listingOf(knockout_->record().game).family == Family::Dice;
    emit changed();
}

files::Spreadsheet Bracket::standings() const {
    // How far each entrant got: the round that they lost or are in, or one more for the champion.
    std::vector<std::pair<int, int>> reached(knockout_->record().names.size());
    for (const Bout& bout : knockout_->bouts())
        for (const int entrant : bout.entrants)
            if (entrant != nobody)
                reached[entrant] = {-bout.round - (bout.winner == entrant ? 1 : 0), entrant};
    std::ranges::sort(reached);
    files::Spreadsheet table = {{tr("Place"), tr("Name"), tr("Rounds passed")}};
    for (const auto& entry : reached) {
        const auto place = std::ranges::find(reached, entry.first, &std::pair<int, int>::first) - reached.begin() + 1;
        table << QVariantList{static_cast<int>(place), nameOf(entry.second), -entry.first};
    }
    return table;
}

} // namespace alfonsine
