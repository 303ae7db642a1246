#include "cli/arguments.h"

#include "text/problems.h"

namespace alfonsine::cli {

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
    std::vector<std::string> assignments;
    for (const QString& assignment : parser_.values("option"))
        assignments.push_back(assignment.toStdString());
    std::optional<int> seats;
    if (has("seats")) {
        bool whole = false;
        seats = text("seats").toInt(&whole);
        if (!whole)
            throw text::Failure(QString("--seats is a whole number, not “%1”.").arg(text("seats")));
    }
    return Setup::immediate(subject().toStdString(), parseOptions(assignments), seats);
}

} // namespace alfonsine::cli
