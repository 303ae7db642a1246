#include "print/kit.h"

#include "art/escaques_board.h"
#include "art/pieces.h"
#include "art/solids.h"
#include "art/tables_layout.h"
#include "classroom/lesson.h"
#include "engine/catalogue/game.h"
#include "text/book.h"

#include <QCoreApplication>
#include <QDir>

namespace alfonsine::print {
namespace {

struct Kit {
    Q_DECLARE_TR_FUNCTIONS(Kit)
};

using art::pigment::ink;

/// At this scale a man is about 2 cm across, and every board takes four pages.
constexpr double millimetresPerUnit = 0.37;

art::Finish finishOf(Stock stock) {
    return stock.outline ? art::Finish::Outline : art::Finish::Plain;
}

QString heading(const QString& title) {
    return "<h1 style='color:#8f2418'>" + title.toHtmlEscaped() + "</h1>";
}

QString paragraph(const QString& words, const QString& lead = {}) {
    return "<p style='margin-top:45px'><b>" + lead.toHtmlEscaped() + "</b> " +
           words.toHtmlEscaped().replace("\n\n", "<br>") + "</p>";
}

/// Starts a page with a heading and a line of instructions, and returns the room that is left.
QRectF headPage(Paper& paper, const QString& title, const QString& instructions) {
    paper.turnPage();
    return paper.area().adjusted(0, paper.write(heading(title) + paragraph(instructions), paper.area(), 11) + 6, 0, 0);
}

void writeRules(Paper& paper, const text::Page& page, const Game& game) {
    paper.turnPage();
    const bool hasBoard = game.listing().family != Family::Dice;
    const QRectF picture(paper.area().right() - 66, 0, 66, hasBoard ? 58 : 42);
    art::pictureOf(hasBoard ? "diagram/" + page.id : "games/" + page.id, 10 * picture.size())
        .paintInto(paper.canvas(), picture);
    paper.write(heading(page.name) +
                    paragraph(Kit::tr("From the Book of Games of Alfonso X (1283), folio %1.").arg(page.folio)) +
                    paragraph(page.introduction),
                {0, 0, picture.left() - 5, picture.height()}, 11);
    QString html = "<table cellspacing=0 cellpadding=18>";
    for (const text::Rule& rule : page.rules) {
        const QString condition = rule.when.isEmpty()
                                      ? QString()
                                      : "<b>" + text::conditionLabel(page.id, rule.when).toHtmlEscaped() + ":</b> ";
        html += "<tr><td width=15%><i>" + text::sourceName(rule.source) + "</i></td><td>" + condition +
                rule.text.toHtmlEscaped() + "</td></tr>";
    }
    html += "</table>";
    if (const auto* match = game.as<dice::Match>(); match != nullptr && match->rules->hand().rowOfStakes) {
        html += "<table width=100% border=2 cellspacing=0 cellpadding=10 style='margin-top:60px'><tr><th>" +
                Kit::tr("Point") + "</th>";
        for (int stakes = 1; stakes <= 4; ++stakes)
            html += "<th>" + Kit::tr("%n stake(s)", nullptr, stakes) + "</th>";
        for (int point = 7; point <= 14; ++point) {
            html += QString("</tr><tr><th>%1</th>").arg(point);
            for (const QStringList& throws : text::paymentsFor(point, false))
                html += "<td align=center>" + throws.join(", ") + "</td>";
        }
        html += "</tr></table>";
    }
    paper.write(html, paper.area().adjusted(0, picture.height() + 3, 0, 0), 11.5);
}

void writeBoard(Paper& paper, const text::Page& page) {
    constexpr double footer = 8;
    const art::Picture board = art::pictureOf("board/" + page.id + "/numbered");
    // A wide board lies along the pages.
    const bool turned = board.size.width() > board.size.height();
    const QSizeF size = millimetresPerUnit * (turned ? board.size.transposed() : board.size);
    const int columns = static_cast<int>(std::ceil(size.width() / paper.area().width()));
    const int rows = static_cast<int>(std::ceil(size.height() / (paper.area().height() - footer)));
    const QRectF tile(0, 0, size.width() / columns, size.height() / rows);
    QPainterPath edge;
    edge.addRect(tile);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            paper.turnPage();
            paper.canvas().within(edge, [&] {
                const QPointF corner(-column * tile.width(), -row * tile.height() + (turned ? size.height() : 0));
                paper.canvas().at(corner, turned ? 90 : 0,
                                  [&] { board.paintInto(paper.canvas(), {{}, millimetresPerUnit * board.size}); });
            });
            paper.canvas().line(edge, ink, 0.12);
            paper.write(Kit::tr("%1: row %2 of %3, column %4 of %5. Print at full size, cut along the line and join.")
                            .arg(page.name.toHtmlEscaped())
                            .arg(row + 1)
                            .arg(rows)
                            .arg(column + 1)
                            .arg(columns),
                        {0, tile.bottom() + 2, paper.area().width(), footer - 2}, 10);
        }
    }
}

void writePieces(Paper& paper, const Game& game) {
    QList<std::pair<QString, double>> pieces;
    const auto add = [&](int count, const QString& name, double units) {
        pieces << decltype(pieces)(count, {name, millimetresPerUnit * units});
    };
    const auto* play = game.as<tables::Tables>();
    for (Side side = 0; side < game.seats(); ++side) {
        const QString livery = art::liveryOf(game.listing(), side);
        if (play == nullptr)
            add(1, "carrier/" + livery, art::escaques::carrierSize);
        else
            add(play->rules->fullSet().menOf(side), "man/" + livery,
                art::TablesLayout(play->rules->description(), false).manSize());
    }
    for (Side planet = 0; game.listing().family == Family::Astronomy && planet < game.seats(); ++planet)
        add(1, "portrait/" + art::planetId(planet), 115);
    add(game.seats() * game.counters(0), "counter", 34);

    QRectF room;
    QPointF next;
    double rowHeight = 0;
    for (const auto& piece : std::as_const(pieces)) {
        const art::Picture picture = art::pictureOf(piece.first);
        const QSizeF size = picture.size * piece.second / picture.size.width();
        if (next.x() + size.width() > room.right())
            next = {0, next.y() + std::exchange(rowHeight, 0) + 2};
        if (next.y() + size.height() > room.bottom()) {
            room = headPage(paper, Kit::tr("Pieces"), Kit::tr("Paste this page on card, and cut the pieces out."));
            next = room.topLeft();
        }
        picture.paintInto(paper.canvas(), {next, size});
        next.rx() += size.width() + 2;
        rowHeight = std::max(rowHeight, size.height());
    }
}

void writeSpinner(Paper& paper) {
    const QRectF room = headPage(paper, Kit::tr("A seven-sided spinner"),
                                 Kit::tr("Paste it on card, cut it out, and push a short pencil through the middle. "
                                         "Spin it, and read the side on which it comes to rest."));
    const QPointF centre = room.topLeft() + QPointF(room.width() / 2, 62);
    const art::Canvas& canvas = paper.canvas();
    for (Side planet = 0; planet < astronomy::planetCount; ++planet) {
        const double angle = 270 + planet * 360.0 / 7;
        const QString id = art::planetId(planet);
        canvas.shape(art::polygon({centre, art::polar(centre, 55, angle - 180.0 / 7),
                                   art::polar(centre, 55, angle + 180.0 / 7)}),
                     art::pigment::mixed(art::colourOf(id), Qt::white, 0.6F), 0.4);
        canvas.at(art::polar(centre, 40, angle), angle + 90, [&] {
            canvas.label(QString::number(astronomy::numberOf(planet)), {}, 17);
            canvas.figure("symbols/" + id, art::squareAround({0, -16}, 11));
        });
    }
    canvas.shape(art::disc(centre, 2), QColor(Qt::white), 0.4);
}

void writeNet(Paper& paper) {
    const QRectF room =
        headPage(paper, Kit::tr("The seven-sided die"),
                 Kit::tr("Cut out, fold and glue the tabs. If it lands on an end, read the top; if on a long "
                         "face, read the face that leans towards you. "
                         "It is not exactly fair: how often it lands on an end depends on its length "
                         "and on the throw. For fair play, use the spinner."));
    const art::Canvas& canvas = paper.canvas();
    const art::Solid& prism = art::solidWith(7);
    const QSizeF side = QPolygonF(prism.faces[0].corners).boundingRect().size();
    const auto tab = [&](const QLineF& edge) {
        const QPointF out = 0.18 * (edge.normalVector().unitVector().p2() - edge.p1());
        canvas.shape(art::polygon({edge.p1(), edge.pointAt(0.25) + out, edge.pointAt(0.75) + out, edge.p2()}),
                     QColor(Qt::lightGray), 0.01);
    };
    const auto face = [&](const art::Face& drawn, QPointF place, double turn) {
        canvas.at(place, turn, [&] {
            canvas.shape(art::polygon(drawn.corners), art::pigment::bone, 0.012);
            for (const QPointF pip : drawn.pips)
                canvas.painter().fillPath(art::disc(pip, drawn.pipRadius), ink);
        });
    };
    canvas.at(room.topLeft() + QPointF(room.width() / 2, 100), 0, [&] {
        canvas.painter().scale(36, 36);
        for (int row = 0; row < 5; ++row) {
            const QRectF box({-side.width() / 2, (row - 2.5) * side.height()}, side);
            tab({box.topRight(), box.bottomRight()});
            tab({box.bottomLeft(), box.topLeft()});
            if (row == 0)
                tab({box.topLeft(), box.topRight()});
            // The faces in the order in which they go round the prism.
            face(prism.faces[3 * row % 5], box.center(), 0);
        }
        const double reach = side.width() / 2 + prism.faces[0].centre.length();
        face(prism.faces[5], {-reach, 0}, 0);
        face(prism.faces[6], {reach, 0}, 180);
    });
}

} // namespace

void writeGameKit(const QString& game, Stock stock, const QString& path) {
    const Game start(Setup::immediate(game.toStdString()));
    const text::Page page = text::pageOf(start.listing().id);
    Paper paper(page.name, stock.size, finishOf(stock));
    writeRules(paper, page, start);
    if (start.listing().family != Family::Dice) {
        writeBoard(paper, page);
        writePieces(paper, start);
    }
    paper.saveAs(path);
}

void writeWorksheet(const QString& lesson, Stock stock, const QString& path) {
    const Lesson taught = loadLesson(lesson);
    Paper paper(taught.title, stock.size, finishOf(stock));
    const QRectF room =
        headPage(paper, taught.title, Kit::tr("Name: ______________________________    Date: ______________"));
    const double each = room.height() / static_cast<double>(std::max<qsizetype>(1, taught.worksheet.size()));
    QString answers = heading(Kit::tr("Answers: %1").arg(taught.title));
    for (int index = 0; index < taught.worksheet.size(); ++index) {
        const QString number = QString::number(index + 1) + '.';
        const QRectF box(0, room.top() + index * each, room.width(), each);
        const double used =
            paper.write(paragraph(taught.worksheet[index].heading, number), box.adjusted(0, 0, 0, -10), 12);
        for (int line = 1; used + 8.5 * line < each - 1; ++line)
            paper.canvas().line(
                art::polyline({{5, box.top() + used + 8.5 * line}, {box.right(), box.top() + used + 8.5 * line}}),
                Qt::gray, 0.12);
        answers += paragraph(taught.worksheet[index].text, number + ' ' + taught.worksheet[index].heading);
    }
    QString notes = heading(Kit::tr("For the teacher: %1").arg(taught.title));
    for (const text::Entry& entry : taught.teacher)
        notes += paragraph(entry.text, entry.heading + ':');
    for (const QString& html : {answers, notes}) {
        paper.turnPage();
        paper.write(html, paper.area(), 12);
    }
    paper.saveAs(path);
}

void writeSevenSidedDie(Stock stock, const QString& path) {
    Paper paper(Kit::tr("The seven-sided die"), stock.size, finishOf(stock));
    writeSpinner(paper);
    writeNet(paper);
    paper.saveAs(path);
}

void writeEverything(const QString& folder) {
    const QDir place(folder);
    place.mkpath(".");
    for (const text::Page& page : text::allPages())
        writeGameKit(page.id, {}, place.filePath(page.id + ".pdf"));
    for (const Lesson& lesson : allLessons())
        writeWorksheet(lesson.id, {}, place.filePath("lesson-" + lesson.id + ".pdf"));
    writeSevenSidedDie({}, place.filePath("seven-sided-die.pdf"));
}

} // namespace alfonsine::print
