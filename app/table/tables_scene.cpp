#include "table/tables_scene.h"

#include "desk/preferences.h"
#include "engine/tables/position_text.h"
#include "text/names.h"

namespace alfonsine {

using art::Place;
using Kind = Event::Kind;

TablesScene::TablesScene(Session& session) : Scene(session) {
    const auto on = [this]<class... Arguments>(void (BoardView::*signal)(Arguments...), auto act) {
        connect(&board_, signal, this, [this, act](Arguments... arguments) {
            if (awaitsChoice())
                act(arguments...);
        });
    };
    on(&BoardView::picked, [this](Place place) { pick(place); });
    on(&BoardView::lifted, [this](Place place) { choose(place); });
    on(&BoardView::cancelled, [this] { choose(0); });
    on(&BoardView::dieChosen, [this](Place place, int die) { playDie(place, die); });
    on(&BoardView::dropped, [this](Place from, Place to) {
        if (to == from || to == 0)
            return;
        const size_t before = this->session().record().cursor;
        travel(from, to);
        dragged_ = static_cast<qsizetype>(this->session().record().cursor - before);
    });
}

void TablesScene::begin() {
    routeOf_ = nobody;
}

void TablesScene::present(const Event& event, int duration) {
    if (shown().as<tables::Tables>() == nullptr)
        return;
    const Side side = shown().sideOf(event.who == nobody ? 0 : event.who);
    if (event.kind == Kind::Moved || event.kind == Kind::BroughtDown) {
        const Place from = art::placeFor(side, event.kind == Kind::Moved ? event.from : event.to);
        board_.setMarks({});
        board_.setArrows({});
        board_.moveMan(side, from, art::placeFor(side, event.to), dragged_ > 0 ? 0 : duration);
        dragged_ = std::max<qsizetype>(0, dragged_ - 1);
    } else if (event.kind == Kind::Hit || event.kind == Kind::Captured) {
        const Side victim = shown().sideOf(event.other);
        board_.moveMan(victim, event.to, event.kind == Kind::Hit ? art::handOf(victim) : 0, duration);
    }
}

void TablesScene::show(bool jumped) {
    positionText_.clear();
    ways_.clear();
    if (shown().as<tables::Tables>() == nullptr) {
        emit changed();
        return;
    }
    const tables::Description& game = play().rules->description();
    const auto& state = play().state;
    if (jumped)
        dragged_ = 0;
    board_.setBoard(shown().listing(), game);
    board_.setPosition(state.position, play().rules->fullSet(), state.company.present,
                       Preferences::instance().paced(200));
    if (game.movement != tables::Movement::Stacks)
        positionText_ = QString::fromStdString(toText(state.position, game.sides()));

    // Each side is shown its route until it has made its first move.
    const Side side = shown().sideOf(routeOf_ != nobody ? routeOf_ : std::max(0, shown().turn().who));
    const auto unmoved = [&](int point) {
        return state.position.menAt(side, point) == play().rules->firstPosition().menAt(side, point);
    };
    const bool early =
        side != nobody && session().shownCursor() < 80 && std::ranges::all_of(game.routes[side], unmoved);
    const bool wanted = routeOf_ != nobody || Preferences::instance().showRoute || (early && !game.captures);
    board_.showRoute(wanted && !shown().result() ? side : nobody);
    markLastPlay();
    choose(0);
    emit changed();
}

void TablesScene::markLastPlay() {
    QList<BoardView::Arrow> arrows;
    const auto& actions = session().record().actions;
    size_t action = session().shownCursor();
    const auto isMove = [&] { return std::holds_alternative<Move>(actions[action - 1]); };
    for (int passed = 0; action > 0 && !isMove() && passed < 2; ++passed)
        --action;
    for (; action > 0 && isMove(); --action) {
        const Event& event = session().playthrough().eventsOf(action - 1).front();
        const Side side = shown().sideOf(event.who);
        arrows << BoardView::Arrow{art::placeFor(side, event.from), art::placeFor(side, event.to)};
    }
    board_.setArrows(arrows);
}

void TablesScene::showAdvice(const std::vector<Action>& actions) {
    if (shown().as<tables::Tables>() == nullptr)
        return;
    const Side side = play().state.mover;
    const tables::Track track(play().rules->description(), play().state.position, side);
    QList<BoardView::Arrow> arrows;
    for (const Action& action : actions)
        if (const auto* move = std::get_if<Move>(&action))
            arrows << BoardView::Arrow{art::placeFor(side, move->from),
                                       art::placeFor(side, track.stepFor(track.stepOf(move->from), move->die).to),
                                       true};
    board_.setArrows(arrows);
}

void TablesScene::showRouteOf(int seat) {
    routeOf_ = routeOf_ == seat ? nobody : seat;
    session().skip();
    show(false);
}

void TablesScene::choose(Place place) {
    BoardView::Marks marks;
    if (awaitsChoice())
        for (const tables::Step step : play().rules->legalSteps(play().state))
            marks.movable << startOf(play().rules->description(), play().state.mover, step);
    if (marks.movable.contains(place)) {
        marks.chosen = place;
        const auto journeys = journeysFrom(*play().rules, play().state, place);
        for (auto to = journeys.begin(); to != journeys.end(); ++to) {
            QStringList dice;
            for (const Move move : to->first().moves)
                dice << QString::number(move.die);
            marks.reachable << to.key();
            marks.notes[to.key()] = dice.join('+');
        }
    }
    board_.setMarks(marks);
}

void TablesScene::pick(Place place) {
    const BoardView::Marks marks = board_.marks();
    const bool landing = marks.reachable.contains(place);
    if (!landing && (place == marks.chosen || place == 0))
        choose(0);
    else if (!landing && marks.movable.contains(place))
        choose(place);
    else if (marks.chosen != 0)
        travel(marks.chosen, place);
    else
        emit refused(obstacleBetween(*play().rules, play().state, place, 0));
}

void TablesScene::travel(Place from, Place to) {
    offered_ = journeysFrom(*play().rules, play().state, from).value(to);
    if (offered_.isEmpty()) {
        emit refused(obstacleBetween(*play().rules, play().state, from, to));
        return;
    }
    if (offered_.size() == 1) {
        follow(offered_.takeFirst());
        return;
    }
    ways_.clear();
    for (const Journey& journey : std::as_const(offered_)) {
        QStringList hits;
        for (const int point : journey.hits)
            hits << QString::number(point);
        ways_ << (hits.isEmpty() ? tr("Without hitting on the way") : tr("Hitting on %1").arg(text::listed(hits)));
    }
    emit changed();
    emit waysOffered();
}

void TablesScene::takeWay(int way) {
    const Journey journey = ways_.isEmpty() ? Journey() : offered_.value(way);
    ways_.clear();
    emit changed();
    follow(journey);
}

void TablesScene::playDie(Place from, int die) {
    const Side side = play().state.mover;
    for (const tables::Step step : play().rules->legalSteps(play().state)) {
        if (step.die == die && startOf(play().rules->description(), side, step) == from) {
            emit moved(Move{step.from, die});
            return;
        }
    }
    auto state = play().state;
    emit refused(play().rules->apply(state, Move{from == art::handOf(side) ? tables::hand : from, die}, {}));
}

void TablesScene::follow(const Journey& journey) {
    for (const Move move : journey.moves)
        emit moved(move);
}

} // namespace alfonsine
