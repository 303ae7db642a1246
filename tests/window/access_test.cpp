#include "window/window_fixture.h"

#include <QAccessible>
#include <QQmlExpression>
#include <QTest>

namespace alfonsine::test {
namespace {

class Access : public InWindow {
protected:
    void checkControls() {
        settle();
        QSet<QQuickItem*> tabbed;
        for (int presses = 0; presses < 200; ++presses) {
            QTest::keyClick(&view(), Qt::Key_Tab);
            for (QQuickItem* item = view().activeFocusItem(); item != nullptr; item = item->parentItem())
                tabbed << item;
        }
        for (QQuickItem* item : items()) {
            const bool inList = item->inherits("QQuickItemDelegate") || item->inherits("QQuickScrollBar");
            if (!(item->inherits("QQuickControl") || item->inherits("QQuickTextField")) ||
                item->inherits("QQuickPopupItem") || !item->isEnabled())
                continue;
            EXPECT_FALSE(nameOf(item).isEmpty())
                << item->metaObject()->className() << " on " << desk().page().toStdString();
            EXPECT_TRUE(inList || tabbed.contains(item))
                << nameOf(item).toStdString() << " on " << desk().page().toStdString();
        }
    }

    double luminanceOf(const QString& colour) {
        const auto value = QQmlExpression(qmlContext(&view()), &view(), "Theme." + colour).evaluate().value<QColor>();
        const auto linear = [](double part) {
            return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(value.redF()) + 0.7152 * linear(value.greenF()) + 0.0722 * linear(value.blueF());
    }

    double contrast(const QString& dark, const QString& light) {
        return (luminanceOf(light) + 0.05) / (luminanceOf(dark) + 0.05);
    }
};

TEST_F(Access, EveryControlHasANameAndIsReachedByTab) {
    checkControls();
    for (const char* page : {"Classroom", "Laboratory", "Explorer"}) {
        desk().go(page);
        checkControls();
    }
    desk().go("Lesson", "why-ten");
    checkControls();
    desk().setUp("escaques");
    checkControls();
    desk().setUpPosition("el-mundo");
    checkControls();
    for (const char* game : {"azar", "emperador", "escaques"}) {
        start(game);
        press(Qt::Key_Space);
        checkControls();
    }
    menu("Preferences…");
    checkControls();
}

TEST_F(Access, BoardsDiceAndNewsAreNamedForAScreenReader) {
    startTyped("todas-tablas");
    type("31");
    EXPECT_NE(find("Point 12: 5 men of White. A man can move from here."), nullptr);
    EXPECT_NE(find("The dice show 3-1"), nullptr);
    EXPECT_EQ(nameOf(&get("news")), "Castile throws 3-1.");
}

TEST_F(Access, TextAndEdgesMeetTheContrastOfWcagAA) {
    for (const bool high : {false, true}) {
        Preferences::instance().setProperty("highContrast", high);
        for (const char* ground : {"ground", "leaf", "shade", "paleGold", "light"})
            for (const char* ink : {"ink", "softInk", "rubric", "blue", "green"})
                EXPECT_GE(contrast(ink, ground), 4.5) << ink << " on " << ground;
        EXPECT_GE(contrast("vermilion", "light"), 4.5);
        EXPECT_GE(contrast("line", "ground"), 3);
    }
}

TEST_F(Access, TouchPressesButtonsAndDragsMen) {
    QPointingDevice* screen = QTest::createTouchDevice();
    const auto stroke = [&](QPoint from, QPoint to) {
        QTest::touchEvent(&view(), screen).press(0, from);
        for (int quarter = 1; quarter <= 4; ++quarter) {
            QTest::touchEvent(&view(), screen).move(0, from + (to - from) * quarter / 4);
            settle();
        }
        QTest::touchEvent(&view(), screen).release(0, to);
        settle();
    };
    startTyped("todas-tablas", "1@1 / 1@24");
    stroke(reach("6"), reach("6"));
    stroke(reach("2"), reach("2"));
    stroke(reach(place(1)), reach(place(9)));
    EXPECT_EQ(positionIn(game()), "1@9 / 1@24");
}

} // namespace
} // namespace alfonsine::test
