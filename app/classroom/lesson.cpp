#include "classroom/lesson.h"

#include "text/book.h"
#include "text/problems.h"

#include <QCoreApplication>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

namespace alfonsine {
namespace {

struct Lessons {
    Q_DECLARE_TR_FUNCTIONS(Lessons)
};

QString wordsOf(const QJsonValue& words) {
    return words[QLocale().language() == QLocale::Spanish ? "es" : "en"].toString();
}

QStringList idsIn(const QString& folder) {
    return QDir(folder).entryList().replaceInStrings(".json", "");
}

Lesson::Step readStep(const QJsonObject& source, const QList<Lesson::Step>& earlier) {
    Lesson::Step step = {
        wordsOf(source["title"]), wordsOf(source["text"]), wordsOf(source["then"]), {}, {}, 0, false, source};
    for (const auto& entry : source["choices"].toArray()) {
        const QJsonObject choice = entry.toObject();
        step.choices << Lesson::Choice{wordsOf(choice["text"]), wordsOf(choice["reply"]), choice["right"].toBool()};
    }
    for (const auto& action : source["actions"].toArray())
        step.actions.push_back(parseAction(action.toString().toStdString()).value_or(Throw()));
    const bool staged = earlier.isEmpty() || source.contains("picture") || source.contains("table") ||
                        source.contains("lab") || source.contains("sky");
    step.stage = staged ? static_cast<int>(earlier.size()) : earlier.last().stage;
    step.odds = source["odds"].toBool() || (!staged && earlier.last().odds);
    return step;
}

QList<text::Entry> teachersPage(const QJsonValue& teacher, const QList<Lesson::Step>& steps) {
    QStringList answers;
    for (int number = 0; number < steps.size(); ++number)
        for (const Lesson::Choice& choice : steps[number].choices)
            if (choice.right)
                answers << Lessons::tr("Step %1: %2").arg(QString::number(number + 1), choice.text);
    return {
        {Lessons::tr("Aims"), wordsOf(teacher["aims"])},     {Lessons::tr("Age"), wordsOf(teacher["age"])},
        {Lessons::tr("Timing"), wordsOf(teacher["timing"])}, {Lessons::tr("Notes"), wordsOf(teacher["notes"])},
        {Lessons::tr("Answers"), answers.join("\n\n")},      {Lessons::tr("For parents"), wordsOf(teacher["parents"])}};
}

} // namespace

Record Lesson::scriptUpTo(int step) const {
    const QJsonValue table = steps[steps[step].stage].source["table"];
    Options options;
    const QJsonObject chosen = table["options"].toObject();
    for (auto option = chosen.begin(); option != chosen.end(); ++option)
        options[option.key().toStdString()] = option->toVariant().toString().toStdString();
    Record record = {
        "lesson", Setup::immediate(table["game"].toString().toStdString(), options,
                                   table["seats"].isDouble() ? std::optional(table["seats"].toInt()) : std::nullopt)};
    record.setup.singleHand = record.setup.singleHand && !table["match"].toBool();
    if (table["position"].isString())
        record.setup.position = table["position"].toString().toStdString();
    for (int earlier = steps[step].stage; earlier <= step; ++earlier)
        record.actions.insert(record.actions.end(), steps[earlier].actions.begin(), steps[earlier].actions.end());
    record.cursor = record.actions.size();
    return record;
}

Lesson loadLesson(const QString& id) {
    const bool guide = idsIn(":/guides").contains(id);
    QFile file((guide ? ":/guides/" : ":/lessons/") + id + ".json");
    if ((!guide && !idsIn(":/lessons").contains(id)) || !file.open(QIODevice::ReadOnly))
        throw text::Failure(
            Lessons::tr("There is no lesson “%1”. The lessons are: %2; and each game’s id opens its guided example.")
                .arg(id, idsIn(":/lessons").join(", ")));
    const QJsonDocument source = QJsonDocument::fromJson(file.readAll());
    Lesson lesson = {id,
                     wordsOf(source["title"]),
                     wordsOf(source["summary"]),
                     source["picture"].toString(),
                     source["order"].toInt(),
                     source["minutes"].toInt(),
                     {},
                     {},
                     {}};
    for (const auto& step : source["steps"].toArray())
        lesson.steps << readStep(step.toObject(), lesson.steps);
    for (const auto& entry : source["worksheet"].toArray())
        lesson.worksheet << text::Entry{wordsOf(entry.toObject().value("question")),
                                        wordsOf(entry.toObject().value("answer"))};
    if (guide)
        lesson.title = Lessons::tr("Learn %1").arg(text::pageOf(id.toStdString()).name);
    else
        lesson.teacher = teachersPage(source["teacher"], lesson.steps);
    return lesson;
}

QList<Lesson> allLessons() {
    QList<Lesson> lessons;
    for (const QString& id : idsIn(":/lessons"))
        lessons << loadLesson(id);
    std::ranges::sort(lessons, {}, &Lesson::order);
    return lessons;
}

} // namespace alfonsine
