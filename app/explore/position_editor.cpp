#include "explore/position_editor.h"

#include "art/tables_board.h"
#include "desk/preferences.h"
#include "engine/catalogue/game.h"
#include "engine/tables/exposure.h"
#include "engine/tables/position_text.h"
#include "print/paper.h"
#include "text/book.h"
#include "text/names.h"
#include "text/problems.h"

namespace alfonsine {
namespace {

using art::Place;

int pointOf(Place place) {
    return art::isPoint(place) ? place : tables::hand;
}

bool holdsMen(Place place) {
    return place != 0 && place < art::offOf(0);
}

} // namespace

PositionEditor::PositionEditor(QObject* parent) : QObject(parent) {
    connect(&board_, &BoardView::picked, this, &PositionEditor::pick);
    connect(&board_, &BoardView::lifted, this, &PositionEditor::showReach);
    connect(&board_, &BoardView::dropped, this, [this](Place from, Place to) { shift(ownerOf(from), from, to); });
    connect(&board_, &BoardView::removed, this, [this](Place place) { shift(ownerOf(place), place, 0); });
    connect(&board_, &BoardView::cancelled, this, [this] { showReach(0); });
    connect(&Preferences::instance(), &Preferences::changed, this, [this] { show(); });
    Preferences::onNewLanguage(this, [this] {
        nameGame();
        show();
    });
}

void PositionEditor::load(const Setup& setup) {
    setup_ = {setup.game, setup.options};
    const Game game(Setup::immediate(setup.game, setup.options));
    rules_ = game.as<tables::Tables>()->rules;
    nameGame();
    lead_ = setup.lead.value_or(0);
    reset();
    if (setup.position)
        type(QString::fromStdString(*setup.position));
}

Setup PositionEditor::setup() const {
    Setup setup = setup_;
    std::vector<Side> sides;
    for (Side side = 0; side < rules_->description().sides(); ++side)
        if (position_.menOf(side) != 0 || !rules_->description().captures)
            sides.push_back(side);
    if (sides.size() < 2)
        throw BadInput(BadInput::Cause::FinishedPosition);
    setup.seats = static_cast<int>(sides.size());
    setup.lead = static_cast<Seat>(std::ranges::lower_bound(sides, lead_) - sides.begin()) % setup.seats;
    setup.sides = sides;
    setup.position = text_.toStdString();
    return setup;
}

void PositionEditor::type(const QString& text) {
    problem_ = text::attempt(
        [&] { position_ = parsePosition(text.toStdString(), rules_->description(), &rules_->fullSet()); });
    if (problem_.isEmpty())
        show();
    else
        emit changed();
}

void PositionEditor::clear() {
    position_ = {};
    show();
}

void PositionEditor::reset() {
    position_ = rules_->fullSet();
    show();
}

Side PositionEditor::ownerOf(Place place) const {
    if (art::isPoint(place))
        return position_.count(place) == 0 ? nobody : position_.owner(place);
    return place == 0 ? nobody : (place - art::handOf(0)) % tables::mostSides;
}

void PositionEditor::pick(Place place) {
    const Place chosen = board_.marks().chosen;
    if (adding_ != nobody)
        shift(adding_, 0, place);
    else if (chosen != 0 && place != 0 && ownerOf(place) == nobody)
        shift(ownerOf(chosen), chosen, place);
    else
        showReach(place == chosen ? 0 : place);
}

void PositionEditor::shift(Side side, Place from, Place to) {
    if (side == nobody || from == to || (holdsMen(from) && position_.menAt(side, pointOf(from)) == 0))
        return;
    if (art::isPoint(to) && ownerOf(to) != nobody && ownerOf(to) != side) {
        problem_ = text::describe(BadInput(BadInput::Cause::SharedPoint, {std::to_string(to)}));
        emit changed();
        return;
    }
    tables::Position next = position_;
    if (holdsMen(from))
        next.add(side, pointOf(from), -1);
    if (holdsMen(to))
        next.add(side, pointOf(to), 1);
    // Through the text, so that a man placed by hand is refused for the same reasons as one typed.
    type(QString::fromStdString(toText(next, rules_->description().sides())));
}

void PositionEditor::nameGame() {
    name_ = text::pageOf(setup_.game).name;
    sideNames_.clear();
    for (Side side = 0; side < rules_->description().sides(); ++side)
        sideNames_ << text::sideName(listingOf(setup_.game), side);
}

void PositionEditor::show() {
    const tables::Description& game = rules_->description();
    board_.setBoard(listingOf(setup_.game), game);
    board_.setPosition(position_, rules_->fullSet(), firstBits(game.sides()), 0);
    text_ = QString::fromStdString(toText(position_, game.sides()));
    problem_ = text::attempt([&] { return Game(setup()); });
    showDangers();
    showReach(0);
    emit changed();
}

void PositionEditor::showReach(Place chosen) {
    const tables::Description& game = rules_->description();
    BoardView::Marks marks;
    const Side side = ownerOf(chosen);
    if (side != nobody && holdsMen(chosen) && position_.menAt(side, pointOf(chosen)) != 0) {
        marks.chosen = chosen;
        const tables::Track track(game, position_, side);
        const int from = track.stepOf(pointOf(chosen));
        for (int die = game.dice.faces; die >= 1; --die) {
            const Place to = art::placeFor(side, track.stepFor(from, die).to);
            const bool legal = track.obstacle(from, die) == Refusal::None;
            if (legal)
                marks.reachable << to;
            if (legal || art::isPoint(to))
                marks.notes[to] = legal ? QString::number(die) : QString("×");
        }
        for (const int point : game.routes[side])
            if (track.stepOf(point) == tables::off)
                marks.notes[point] = tr("skip");
    }
    board_.setMarks(marks);
}

void PositionEditor::showDangers() {
    const tables::Description& game = rules_->description();
    const int ways = waysOf(game.dice);
    QMap<int, QStringList> threats;
    for (Side attacker = 0; attacker < game.sides(); ++attacker) {
        const auto exposure = exposureTo(*rules_, position_, attacker);
        for (int point = 1; point <= game.points; ++point)
            if (exposure[point] != 0)
                threats[point] << tr("%1 with %n throw(s) of %2 (%3)", nullptr, exposure[point])
                                      .arg(sideNames_[attacker])
                                      .arg(ways)
                                      .arg(text::percentage(1.0 * exposure[point] / ways));
    }
    dangers_.clear();
    for (int point = 1; point <= game.points; ++point) {
        if (position_.count(point) != 1)
            continue;
        const QString& owner = sideNames_[position_.owner(point)];
        dangers_ << (threats.contains(point)
                         ? tr("%1 on %2 is within reach of %3.").arg(owner).arg(point).arg(text::listed(threats[point]))
                         : tr("%1 on %2 is out of reach.").arg(owner).arg(point));
    }
}

QString PositionEditor::savePicture(const QUrl& file) {
    const art::Picture board = art::pictureOf(board_.picture());
    const auto paint = [&](const art::Canvas& canvas) {
        const tables::Description& game = rules_->description();
        board.paint(canvas);
        paintMen(canvas, art::TablesLayout(game, Preferences::instance().flipped), listingOf(setup_.game), game,
                 position_);
    };
    return text::attempt([&] { print::savePicture({board.size, paint}, file.toLocalFile()); });
}

} // namespace alfonsine
