#pragma once

#include "app/support.h"
#include "window/driver.h"

namespace alfonsine::test {

/// A test with the window open on the library.
class InWindow : public testing::Test, public Driver {
public:
    enum class By : std::uint8_t { Clicks, Drags, Keys };

    /// Starts with no lot and no batalla, and with the dice to be typed in.
    void startTyped(std::string_view game, const std::optional<std::string>& position = std::nullopt);
    void menu(const QString& entry);
    /// Clicks as somebody would who is not double-clicking.
    void clickAtLeisure(const QString& name);
    void clickMain() { clickAtLeisure("main"); }
    void moveMan(Move move, By way);
    /// Does whatever the table asks of the player on turn, choosing as a sensible one would.
    void takeTurn(By way);
    void playToTheEnd(By way);
    QStringList autosaves();

    static QString place(int number) { return QString("place-%1").arg(number); }

private:
    void walkTo(int wanted, Qt::Key key);
};

} // namespace alfonsine::test
