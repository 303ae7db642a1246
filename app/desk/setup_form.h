#pragma once

#include "desk/class_list.h"
#include "desk/options_form.h"
#include "engine/record/file_format.h"

namespace alfonsine {

struct ChairRow {
    Q_GADGET
    ROLE(QString, name)
    ROLE(QString, standIn)
    ROLE(QString, picture)
    /// The computer's level, or -1 for a person.
    ROLE(int, level)
    ROLE(int, planet)
};

/// Who is to play and how. It remembers the company from game to game, and each game's options.
class SetupForm : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the desk")
    PART(alfonsine::OptionsForm, options)
    PART(alfonsine::ClassList, classList)
    ROWS(ChairRow, chairs)
    SHOWN(QString, game)
    SHOWN(QString, name)
    SHOWN(QString, tagline)
    SHOWN(int, fewestSeats)
    SHOWN(int, mostSeats)
    SHOWN(bool, hasPlanets)
    SHOWN(bool, hasSuddenDeath)
    SHOWN(bool, hasPositions)
    Q_PROPERTY(Mode mode MEMBER mode_ NOTIFY edited)
    Q_PROPERTY(int seats MEMBER seats_ NOTIFY edited)
    Q_PROPERTY(bool choosePlanets MEMBER choosePlanets_ NOTIFY edited)
    Q_PROPERTY(DiceSource diceSource MEMBER diceSource_ NOTIFY edited)
    Q_PROPERTY(QString seedWord MEMBER seedWord_ NOTIFY edited)
    Q_PROPERTY(QStringList planetNames READ planetNames NOTIFY changed)
    /// A person first, and then each level.
    Q_PROPERTY(QStringList playerKinds READ playerKinds NOTIFY changed)

public:
    enum Mode : std::uint8_t { OneTable, SuddenDeath, KnockoutRounds };
    Q_ENUM(Mode)
    enum DiceSource : std::uint8_t { System, Word, RealDice };
    Q_ENUM(DiceSource)

    SetupForm();

    /// Fills the form in as it was left for that game.
    void load(const Listing& game);
    /// A game at one table, with dice from the system.
    Record quickRecord() const;
    /// The same with the remembered company, for a set-up made elsewhere.
    Record recordFor(const Setup& setup) const;
    /// All as the form says. It is remembered for next time. Throws `BadInput` and `text::Failure`.
    Document document();
    /// While the program runs, this seed takes the place of the system's.
    void setRoomSeed(std::string seed) { roomSeed_ = std::move(seed); }
    /// Remembers who is at the table.
    void remember(const std::vector<Participant>& company);
    void forgetNames();

    static QStringList planetNames();
    static QStringList playerKinds();

    Q_INVOKABLE void setName(int seat, const QString& name);
    Q_INVOKABLE void setLevel(int seat, int level);
    /// Swaps with whoever has that planet.
    Q_INVOKABLE void setPlanet(int seat, int planet);

signals:
    void changed();
    void edited();

private:
    void nameGame();
    void list();
    void save() const;

    const Listing* listing_ = nullptr;
    Mode mode_ = OneTable;
    int seats_ = 2;
    bool choosePlanets_ = false;
    DiceSource diceSource_ = System;
    QString seedWord_;
    std::optional<std::string> roomSeed_;
    std::vector<Participant> company_;
    std::vector<Side> planets_;
};

/// A typed word as a seed: the same however it is spaced or capitalised.
std::string seedOf(const QString& word);

} // namespace alfonsine
