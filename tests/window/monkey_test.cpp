#include "window/window_fixture.h"

#include "engine/core/dice_stream.h"

#include <QQmlExpression>

namespace alfonsine::test {
namespace {

/// ALFONSINE_MONKEY, if set, is another seed.
class Monkey : public InWindow, public testing::WithParamInterface<std::string> {
protected:
    int any(qsizetype count) { return whims_.below(static_cast<int>(count)); }

    QPoint anywhere() { return {any(view().width()), any(view().height())}; }

    QPoint anyControl() {
        QList<QQuickItem*> controls = items();
        controls.removeIf([](QQuickItem* item) {
            return !item->activeFocusOnTab() && !item->inherits("QQuickControl") && item->objectName().isEmpty();
        });
        const QPoint point = controls.isEmpty() ? anywhere() : reach(*controls[any(controls.size())]);
        return QRect({}, view().size()).contains(point) ? point : anywhere();
    }

    void meddle() {
        constexpr std::array keys = {Qt::Key_Space,     Qt::Key_Return, Qt::Key_Tab,  Qt::Key_Left,
                                     Qt::Key_Right,     Qt::Key_Up,     Qt::Key_Down, Qt::Key_Escape,
                                     Qt::Key_Backspace, Qt::Key_Delete, Qt::Key_F1,   Qt::Key_F10};
        const int whim = any(24);
        if (whim < 7)
            click(anyControl());
        else if (whim < 9)
            click(anywhere(), whim == 7 ? Qt::LeftButton : Qt::RightButton);
        else if (whim < 11)
            drag(anyControl(), anyControl());
        else if (whim < 15)
            press(keys[any(keys.size())]);
        else if (whim < 17)
            type(QString("1234567hfro<%+").mid(any(14), 2));
        else if (whim == 17)
            press(any(3) == 0 ? Qt::Key_Y : Qt::Key_Z, Qt::ControlModifier);
        else if (whim == 18)
            view().resize(1024 + any(900), 640 + any(440));
        else if (whim == 19 && !autosaves().isEmpty())
            desk().resume(autosaves().at(any(autosaves().size())));
        else
            for (int times = 0; times < 6; ++times)
                press(Qt::Key_Space);
        settle();
    }

    /// The monkey must not write files or lock itself in.
    void keepInBounds() {
        if (find("File name") != nullptr)
            click("Cancel");
        QQmlExpression(qmlContext(&view()), &view(), "Shell.kiosk = false").evaluate();
        Preferences::instance().speed = any(4) == 0 ? 2 : Preferences::instant;
    }

private:
    DiceStream whims_{hashSeed(GetParam() + qgetenv("ALFONSINE_MONKEY").toStdString())};
};

INSTANTIATE_TEST_SUITE_P(Games, Monkey, testing::ValuesIn(gameIds()), testName);

TEST_P(Monkey, CannotBreakOrStickTheTable) {
    for (int round = 0; round < 3; ++round) {
        const auto variants = everyVariant(listingOf(GetParam()));
        start(variants[any(std::ssize(variants))]);
        for (int whim = 0; whim < 40; ++whim) {
            meddle();
            keepInBounds();
            if (desk().page() != "Table" || table().session().busy() || game().result())
                continue;
            const TurnFlow& flow = *table().flow();
            const bool waitsForChoice = game().turn().kind == Turn::Kind::Choose && !game().choices().empty();
            ASSERT_TRUE(flow.mainEnabled() || flow.diceToType() > 0 || waitsForChoice ||
                        playthrough().record().seats[game().turn().who].computer)
                << flow.prompt().toStdString();
        }
    }
}

class MonkeyOffTheTable : public Monkey {};

INSTANTIATE_TEST_SUITE_P(Pages, MonkeyOffTheTable,
                         testing::Values("Library", "Setup", "Position", "Explorer", "Classroom", "Lesson",
                                         "Laboratory", "Knockout"),
                         testName);

TEST_P(MonkeyOffTheTable, CannotBreakAPageWhileItMoves) {
    const QString page = QString::fromStdString(GetParam());
    for (int round = 0; round < 3; ++round) {
        const QString game = QStringList{"emperador", "astronomical-tables", "el-mundo"}[round];
        if (page == "Setup") {
            desk().setUp(game);
        } else if (page == "Position") {
            desk().setUpPosition(game);
        } else if (page == "Knockout") {
            desk().setUp(QStringList{"riffa", "azar", "emperador"}[round]);
            desk().form()->setProperty("mode", SetupForm::KnockoutRounds);
            desk().form()->classList()->type("A\nB\nC\nD\nE");
            desk().startFromForm();
        } else {
            desk().go(page, page == "Lesson" ? QStringList{"why-ten", "cosmos", "fallas"}[round] : QString());
        }
        settle();
        ASSERT_EQ(desk().page(), page);
        for (int whim = 0; whim < 30; ++whim) {
            Preferences::instance().speed = 2;
            meddle();
            keepInBounds();
        }
    }
}

} // namespace
} // namespace alfonsine::test
