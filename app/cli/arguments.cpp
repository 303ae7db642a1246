#include "cli/arguments.h"

#include "text/command_line.h"
#include "text/problems.h"

namespace alfonsine::cli {

void checkDice(const Throw& thrown, Dice dice, const QString& which) {
    if (!thrown.fits(dice))
        throw text::Failure(QString("%1, %2, has the wrong dice: it takes %3 %4 from 1 to %5.")
                                .arg(which, QString::fromStdString(toText(thrown)))
                                .arg(dice.count)
                                .arg(dice.count == 1 ? "die" : "dice")
                                .arg(dice.faces));
}

Level levelNamed(const QString& name) {
    if (const auto level = parseLevel(name.trimmed().toLower().toStdString()))
        return *level;
    QStringList known;
    for (const std::string_view id : levelIds)
        known << QString::fromStdString(std::string(id));
    throw text::Failure(QString("There is no level “%1”; the levels are: %2.").arg(name, known.join(", ")));
}

QString Arguments::text(const QString& name) const {
    if (!has(name))
        throw text::Failure(QString("--%1 is needed.").arg(name));
    return parser_.value(name);
}

std::int64_t Arguments::number(const QString& name, std::int64_t least, std::int64_t most) const {
    bool whole = false;
    const std::int64_t value = text(name).toLongLong(&whole);
    if (!whole || value < least || value > most)
        throw text::Failure(QString("--%1 is a whole number from %2 to %3, not “%4”.")
                                .arg(name, QString::number(least), QString::number(most), text(name)));
    return value;
}

Setup Arguments::setup() const {
    const Setup asked = text::setupAskedFor(subject(), parser_);
    return Setup::immediate(asked.game, asked.options, asked.seats);
}

} // namespace alfonsine::cli
