#pragma once

#include "art/tables_layout.h"
#include "engine/catalogue/catalogue.h"
#include "models/rows.h"

namespace alfonsine {

struct ManRow {
    Q_GADGET
    ROLE(QString, livery)
    ROLE(int, place)
    /// The points by which the man is to go, and then where his middle is to be. QML hears of them in this order.
    ROLE(QVariantList, way)
    ROLE(QPointF, at)
    ROLE(int, level)
    /// On the top man of a tall stack, how many it holds; otherwise 0.
    ROLE(int, count)
    ROLE(bool, onTop)
    ROLE(bool, captured)
};

struct PlaceRow {
    Q_GADGET
    ROLE(int, place)
    ROLE(QString, description)
    /// The top man, or where the first would stand; and where one more would.
    ROLE(QPointF, summit)
    ROLE(QPointF, landing)
    ROLE(bool, movable)
    ROLE(bool, chosen)
    ROLE(bool, reachable)
    /// A few characters to write there.
    ROLE(QString, note)
};

struct ArrowRow {
    Q_GADGET
    ROLE(QPointF, from)
    ROLE(QPointF, to)
    /// It is advice, and not the last play.
    ROLE(bool, advice)
};

/// Any tables board with its men, for the table and for setting up positions. It knows no rules: its owner marks what
/// is legal, and hears what the user tries.
class BoardView : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a scene")
    ROWS(ManRow, men)
    ROWS(PlaceRow, places)
    ROWS(ArrowRow, arrows)
    SHOWN(QString, picture)
    SHOWN(QString, routePicture)
    SHOWN(QSizeF, size)
    SHOWN(double, manSize)
    /// How long the latest change of place is to take.
    SHOWN(int, duration)

public:
    struct Marks {
        QSet<art::Place> movable;
        art::Place chosen = 0;
        QSet<art::Place> reachable;
        QMap<art::Place, QString> notes;
    };

    struct Arrow {
        art::Place from = 0;
        art::Place to = 0;
        bool advice = false;
    };

    /// Takes the flip and the numbers from the preferences.
    void setBoard(const Listing& listing, const tables::Description& game);
    /// Each man keeps his row, so that he can be seen to go. Men who are missing from `fullSet` are borne off, or gone.
    void setPosition(const tables::Position& position, const tables::Position& fullSet, Bits sides, int duration);
    /// Moves the top man of a side, along his route if both places are on it. Place 0 takes him off the table.
    void moveMan(Side side, art::Place from, art::Place to, int duration);
    void setMarks(const Marks& marks);
    void setArrows(const QList<Arrow>& arrows);
    void showRoute(Side side);

    const Marks& marks() const { return marks_; }
    QString nameOf(art::Place place) const;

    Q_INVOKABLE int placeAt(QPointF point) const { return layout_.placeAt(point); }
    Q_INVOKABLE bool isChosen(int place) const { return place != 0 && place == marks_.chosen; }
    /// The next marked place in that direction, or simply the next place.
    Q_INVOKABLE int neighbour(int place, int direction, bool marked) const;

signals:
    void changed();
    // From QML to the owner.
    void picked(int place);
    void lifted(int place);
    void dropped(int from, int to);
    void dieChosen(int place, int die);
    void removed(int place);
    void cancelled();

private:
    struct Man {
        Side side = 0;
        art::Place place = 0;
        /// Later arrivals stand higher.
        int arrival = 0;
        QVariantList way = {};
    };

    void arrange(int duration);
    void describePlaces();
    int countAt(art::Place place) const;
    QString suffix() const;

    const Listing* listing_ = nullptr;
    tables::Description game_;
    art::TablesLayout layout_;
    QList<Man> stand_;
    /// The points of Doblet whose stacks have not been brought down.
    QSet<art::Place> standing_;
    int arrivals_ = 0;
    Marks marks_;
};

} // namespace alfonsine
