#pragma once

#include "table/board_view.h"
#include "table/journeys.h"
#include "table/scene.h"

namespace alfonsine {

/// A tables board during a game: it marks what is legal, and turns clicks, drags and keys into moves.
class TablesScene : public alfonsine::Scene {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the table")
    PART(alfonsine::BoardView, board)
    /// The ways between which a player is being asked to choose.
    SHOWN(QStringList, ways)
    /// Empty if the game has no position text.
    SHOWN(QString, positionText)

public:
    explicit TablesScene(Session& session);

    /// Any number that is not one of `ways` takes none of them.
    Q_INVOKABLE void takeWay(int way);
    /// Keeps a seat's route on the board, or with -1 lets it follow the turn again.
    Q_INVOKABLE void showRouteOf(int seat);
    /// Draws a play as arrows, until the board next changes.
    void showAdvice(const std::vector<Action>& actions);

signals:
    void moved(const alfonsine::Action& move);
    void waysOffered();
    void refused(alfonsine::Refusal refusal);

private:
    void begin() override;
    void present(const Event& event, int duration) override;
    void show(bool jumped) override;
    void choose(art::Place place);
    void pick(art::Place place);
    void travel(art::Place from, art::Place to);
    void playDie(art::Place from, int die);
    void follow(const Journey& journey);
    void markLastPlay();
    const InPlay<tables::Tables>& play() const { return *shown().as<tables::Tables>(); }

    QList<Journey> offered_;
    Seat routeOf_ = nobody;
    /// Moves that the player has made by dragging, and so need not be shown again.
    qsizetype dragged_ = 0;
};

} // namespace alfonsine
