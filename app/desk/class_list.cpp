#include "desk/class_list.h"

#include "engine/record/knockout.h"
#include "files/roster.h"
#include "text/problems.h"

#include <QSettings>

namespace alfonsine {

ClassList::ClassList() : typed_(QSettings().value("company/class").toString()), teamSize_(1) {
    read();
}

void ClassList::type(const QString& typed) {
    typed_ = typed;
    read();
    QSettings().setValue("company/class", typed_.left(files::rosterBytes));
}

void ClassList::open(const QUrl& file) {
    QStringList names;
    problem_ = text::attempt([&] { names = files::readRoster(file.toLocalFile()); });
    if (!problem_.isEmpty()) {
        emit changed();
        return;
    }
    // Quoted where need be, so that the text reads back as the same names.
    for (QString& name : names)
        if (name.contains(',') || name.contains(';') || name.contains('"'))
            name = '"' + name.replace('"', "\"\"") + '"';
    type(names.join('\n'));
}

void ClassList::setTeamSize(int size) {
    teamSize_ = std::clamp(size, 1, 4);
    read();
}

void ClassList::read() {
    entrants_.clear();
    problem_ = text::attempt([&] {
        const QStringList names = files::parseRoster(typed_);
        // Teams differ in size by one at most.
        const qsizetype teams = (names.size() + teamSize_ - 1) / teamSize_;
        for (qsizetype team = 0; team < teams; ++team) {
            const qsizetype first = team * names.size() / teams;
            entrants_ << names.mid(first, (team + 1) * names.size() / teams - first).join(" & ");
        }
        if (teams < Knockout::fewestNames || teams > Knockout::mostNames)
            throw text::Failure(tr("From %1 to %2 players or teams can take part, and the list makes %3.")
                                    .arg(Knockout::fewestNames)
                                    .arg(Knockout::mostNames)
                                    .arg(teams));
    });
    emit changed();
}

} // namespace alfonsine
