#include "table/table.h"

#include "desk/preferences.h"
#include "text/book.h"
#include "text/names.h"

namespace alfonsine {

Table::Table()
    : seats_(session_), tray_(session_), history_(session_), dice_(session_), escaques_(session_), tables_(session_),
      tutor_(session_), review_(session_), flow_(session_), sounds_(session_) {
    connect(&tables_, &TablesScene::moved, &flow_, &TurnFlow::act);
    connect(&tables_, &TablesScene::refused, &flow_, &TurnFlow::complain);
    connect(&flow_, &TurnFlow::chosen, &tutor_, &Tutor::vet);
    connect(&tutor_, &Tutor::approved, &flow_, &TurnFlow::act);
    connect(&tutor_, &Tutor::adviceShown, &tables_, &TablesScene::showAdvice);
    connect(&review_, &ReviewScene::cursorWanted, this, &Table::goTo);
    connect(&review_, &ReviewScene::adviceFound, &tutor_, &Tutor::offer);
    connect(&session_, &Session::loaded, this, [this] { undoer_.reset(); });
    connect(&session_, &Session::busyChanged, this, [this] {
        if (session_.busy())
            undoer_.reset();
        describe();
    });
    Preferences::onNewLanguage(this, &Table::describe);
}

void Table::describe() {
    const Game& game = session_.shown();
    const Record& record = session_.record();
    game_ = QString::fromStdString(record.setup.game);
    name_ = text::pageOf(record.setup.game).name;
    board_ = QStringList{"dice", "tables", "escaques"}.at(static_cast<qsizetype>(game.board().index()));
    QStringList parts;
    options_.clear();
    for (const OptionSpec& spec : game.listing().options) {
        const QString value = QString::fromStdString(record.setup.options.at(spec.name));
        options_ << QString::fromStdString(spec.name) + '=' + value;
        for (const text::ValueWording& wording : text::optionWording(game_, QString::fromStdString(spec.name)).values)
            if (wording.value == value && (spec.name == "reading" || value.toStdString() != spec.values.front()))
                parts << wording.label;
    }
    if (const auto* play = game.as<astronomy::Escaques>(); play != nullptr && game.stage() == Game::Stage::Play)
        parts << (play->rules->settings().untilRuin
                      ? tr("Round %1").arg(play->state.round)
                      : tr("Round %1 of %2").arg(play->state.round).arg(play->rules->settings().rounds));
    underWay_ = game.stage() == Game::Stage::Play && !game.result();
    if (underWay_ && game.company().lastRound)
        parts << (board_ == "dice" ? tr("The last hand") : tr("The last round"));
    subtitle_ = parts.join(" · ");
    ending_ = record.setup.singleHand ? QString() : session_.narratorAt(session_.shownCursor()).ending();
    canUndo_ = record.cursor > 0;
    canRedo_ = record.cursor < record.actions.size();
    canFinishEarly_ = !record.setup.singleHand && Game(game).apply(LastRound{}) == Refusal::None;
    emit changed();
}

bool Table::isStop(size_t cursor) const {
    const Record& record = session_.record();
    if (cursor == 0 || cursor >= record.actions.size())
        return true;
    const Game& game = session_.playthrough().gameAt(cursor);
    if (game.isSuddenDeath())
        return !record.seed || !game.isMidRound();
    const Turn turn = game.turn();
    const bool typed = !record.seed && turn.kind == Turn::Kind::Throw;
    const bool nobodyHuman =
        std::ranges::all_of(record.seats, [](const Participant& seat) { return seat.computer.has_value(); });
    return !record.seats[turn.who].computer || typed || (nobodyHuman && turn.kind == Turn::Kind::Throw);
}

void Table::undo() {
    size_t cursor = session_.record().cursor;
    while (cursor > 0 && !isStop(--cursor)) {
    }
    goTo(static_cast<int>(cursor));
}

void Table::redo() {
    size_t cursor = session_.record().cursor;
    while (!isStop(++cursor)) {
    }
    jump(cursor);
}

void Table::goTo(int cursor) {
    const Record& record = session_.record();
    const Playthrough& game = session_.playthrough();
    if (!undoer_)
        undoer_ = game.gameAt(record.actions.size()).result() ? nobody : game.game().turn().who;
    for (size_t action = record.cursor; *undoer_ != nobody && action-- > static_cast<size_t>(cursor);) {
        const Seat thrower = game.gameAt(action).turn().who;
        const bool alone =
            std::ranges::count_if(record.seats, [](const Participant& seat) { return !seat.computer; }) <= 1;
        if (std::holds_alternative<Throw>(record.actions[action]) && thrower != *undoer_ && !alone) {
            questioned_ = cursor;
            flow_.hold();
            const QString question =
                record.seed ? tr("This takes back a throw by %1. Thrown again, the dice will fall just as they did.")
                            : tr("This takes back a throw by %1, which can then be entered again.");
            emit undoQuestioned(question.arg(text::seatNames(record).at(thrower)));
            return;
        }
    }
    jump(cursor);
}

void Table::confirmUndo() {
    undoer_ = nobody;
    jump(questioned_);
}

void Table::jump(size_t cursor) {
    session_.seek(cursor);
    flow_.hold();
}

} // namespace alfonsine
