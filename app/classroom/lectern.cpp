#include "classroom/lectern.h"

#include "desk/preferences.h"
#include "files/files.h"

#include <QJsonArray>
#include <QSettings>

namespace alfonsine {

void Lectern::open(const QString& id, Table* table) {
    lesson_ = loadLesson(id);
    table_ = table;
    steps_ = static_cast<int>(lesson_.steps.size());
    game_ = lesson_.teacher.isEmpty() ? id : QString();
    connect(&table->session(), &Session::busyChanged, this, &Lectern::follow, Qt::QueuedConnection);
    // The table may be given a real game while the lesson's page is still on its way out.
    connect(&table->session(), &Session::loaded, this, [this] { script_.reset(); });
    const auto reword = [this] {
        lesson_ = loadLesson(lesson_.id);
        describe();
    };
    Preferences::onNewLanguage(this, reword);
    goTo(QSettings().value("lessons/" + id).toInt());
}

void Lectern::goTo(int step) {
    const int staged = stage_.isEmpty() ? -1 : now().stage;
    step_ = std::clamp(step, 0, steps_ - 1);
    // A lesson is taken up where it was left, unless it was finished.
    QSettings().setValue("lessons/" + lesson_.id, step_ + 1 == steps_ || !game_.isEmpty() ? 0 : step_);
    picked_ = -1;
    revealed_ = strayed_ = false;
    const QJsonObject source = lesson_.steps[now().stage].source;
    stage_ = "picture";
    for (const char* kind : {"table", "lab", "sky"})
        if (source.contains(kind))
            stage_ = kind;
    picture_ = source["picture"].toString(lesson_.picture);
    sources_ = source["lab"]["sources"].toVariant().toStringList();
    grid_ = source["lab"]["view"] == "grid";
    date_ = source["sky"]["date"].toString();
    if (stage_ != "table" || isFree())
        script_.reset();
    if (stage_ == "table" && (!isFree() || staged != now().stage))
        setTable(false);
    staging_ += staged != now().stage ? 1 : 0;
    describe();
}

void Lectern::setTable(bool done) {
    Record record = lesson_.scriptUpTo(step_);
    if (isFree()) {
        record.seed = files::randomToken();
        table_->session().load(Playthrough(record));
        return;
    }
    Playthrough script(record);
    record.cursor -= done ? 0 : now().actions.size();
    record.actions.resize(record.cursor);
    table_->session().load(Playthrough(record));
    script_ = std::move(script);
    table_->flow()->setScript(
        [session = &table_->session(), actions = script_->record().actions]() -> std::optional<Throw> {
            const size_t cursor = session->record().cursor;
            const auto* dice = cursor < actions.size() ? std::get_if<Throw>(&actions[cursor]) : nullptr;
            return dice != nullptr ? std::optional(*dice) : std::nullopt;
        });
    table_->flow()->hold();
}

/// Sends the learner back to the start of a choice that was settled otherwise than the script has it.
void Lectern::follow() {
    if (table_ == nullptr || !script_ || table_->session().busy())
        return;
    Session& session = table_->session();
    const std::vector<Action>& script = script_->record().actions;
    const size_t cursor = session.record().cursor;
    const bool midPlay =
        cursor > 0 && cursor < script.size() && std::holds_alternative<Move>(session.record().actions[cursor - 1]);
    if (!midPlay && (cursor > script.size() || session.game() != script_->gameAt(cursor))) {
        const size_t start = startOfChoice(script, std::min(cursor, script.size()) - 1);
        const auto first = script.begin() + static_cast<std::ptrdiff_t>(start);
        session.seek(start);
        table_->tables()->showAdvice({first, std::find(first, script.end(), Action(EndTurn{}))});
        strayed_ = true;
    }
    describe();
}

void Lectern::pick(int choice) {
    picked_ = choice;
    describe();
}

void Lectern::countHands(int choice, int hands) {
    hands_[step_][choice] = std::max(0, hands);
    describe();
}

void Lectern::reveal() {
    revealed_ = true;
    if (script_)
        setTable(true);
    describe();
}

void Lectern::describe() {
    title_ = lesson_.title;
    heading_ = now().title;
    words_ = now().text;
    const bool pending = script_ && table_->session().shownCursor() < script_->cursor();
    acting_ = pending || (stage_ == "table" && isFree());
    outcome_ = pending ? QString() : now().then;
    if (pending && strayed_)
        outcome_ = tr("That is allowed, but this example goes another way. Try the play that is asked for.");
    oddsShown_ = now().odds || revealed_;
    QList<ChoiceRow> rows;
    for (const Lesson::Choice& choice : now().choices) {
        const auto index = static_cast<int>(rows.size());
        const bool opinion = std::ranges::none_of(now().choices, &Lesson::Choice::right);
        const bool answered = index == picked_ || (revealed_ && (choice.right || opinion));
        rows << ChoiceRow{choice.text, answered ? choice.reply : QString(), answered && choice.right,
                          hands_[step_][index]};
    }
    choices_.set(rows);
    emit changed();
}

} // namespace alfonsine
