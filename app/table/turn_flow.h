#pragma once

#include "models/worker.h"
#include "table/scene.h"

namespace alfonsine {

/// The turn: whose it is, what the main action does, and what happens unasked.
class TurnFlow : public alfonsine::Scene {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the table")
    SHOWN(QString, prompt)
    SHOWN(QString, nextUp)
    /// Why the last thing tried was refused.
    SHOWN(QString, complaint)
    SHOWN(QString, mainLabel)
    SHOWN(bool, mainEnabled)
    /// A shortcut that is on offer besides the main action, or empty.
    SHOWN(QString, asideLabel)
    /// When real dice are to be typed in, how many and with how many faces; otherwise 0.
    SHOWN(int, diceToType)
    SHOWN(int, facesToType)
    SHOWN(QString, entered)
    SHOWN(bool, busy)
    SHOWN(bool, over)

public:
    explicit TurnFlow(Session& session);

    Q_INVOKABLE void main();
    Q_INVOKABLE void aside();
    Q_INVOKABLE void skip();
    /// Real dice are entered one at a time, and count as thrown with the last.
    Q_INVOKABLE void enterDie(int pips);
    Q_INVOKABLE void rubOutDie();
    Q_INVOKABLE void advance(int spaces) { emit chosen(Advance{spaces}); }
    Q_INVOKABLE void raise(int units) { emit chosen(Raise{units}); }
    Q_INVOKABLE void answerRaise(bool accept) { emit chosen(AnswerRaise{accept}); }
    Q_INVOKABLE void withdraw(int seat) { act(Withdraw{seat}); }
    Q_INVOKABLE void finishAfterRound() { act(LastRound{}); }

    /// Takes a person's action, or says why it is refused.
    void act(const Action& action);
    void complain(Refusal refusal);
    /// Nothing happens unasked until somebody acts: after an undo, or while the table is out of sight.
    void hold();
    /// Lets a lesson say what the dice show. An empty function gives them back to the record's seed.
    void setScript(std::function<std::optional<Throw>()> script) { script_ = std::move(script); }

signals:
    /// Whatever is moving should come to rest at once.
    void skipped();
    /// A person has settled a choice, which the tutor may want to see first.
    void chosen(const alfonsine::Action& action);

private:
    enum class Step : std::uint8_t { None, Throw, Type, Confirm, PlayForced, Move, Choose, Wait, Resume };

    void begin() override;
    void show(bool jumped) override;
    Step stepFor(const Game& game) const;
    QString promptFor(const Game& game) const;
    void proceed();
    void throwDice();
    void showTyped();
    void decide(Level level);

    Step step_ = Step::None;
    Throw typed_;
    bool held_ = false;
    /// The sides can no longer touch, and the computer has been asked to play the race out.
    bool finishing_ = false;
    std::function<std::optional<Throw>()> script_;
    QTimer pause_;
    Worker thinker_;
};

} // namespace alfonsine
