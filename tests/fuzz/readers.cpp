// Gives any bytes to one of the readers, chosen by the first of them. What a reader accepts must read back the same.
#include "engine/record/file_format.h"
#include "engine/tables/position_text.h"
#include "files/roster.h"
#include "text/dates.h"
#include "text/problems.h"

#include <cstdlib>

namespace {

using namespace alfonsine;

void require(bool holds) {
    if (!holds)
        std::abort();
}

void readRecord(const std::string& bytes) {
    const auto written = [](const auto& document) { return toJson(document.record()); };
    const std::string saved = std::visit(written, loadDocument(bytes));
    require(text::attempt([&] { require(std::visit(written, loadDocument(saved)) == saved); }).isNull());
}

void readPosition(const std::string& bytes) {
    for (const char* id : {"todas-tablas", "laquet", "el-mundo", "astronomical-tables", "escaques"}) {
        text::attempt([&] {
            Setup setup = Setup::immediate(id);
            setup.position = bytes;
            Game game(setup);
            require(game.apply(chancesOf(game.turn().dice).back().dice) == Refusal::None);
            require(game.turn().kind != Turn::Kind::Choose || !game.choices().empty());
        });
    }
}

void readDate(const QString& typed) {
    const QDate day = text::parseDate(typed, QLocale::Spanish);
    require(day >= text::firstDay() && day <= text::lastDay());
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size) {
    if (size == 0)
        return 0;
    const std::string bytes(data + 1, size - 1);
    text::attempt([&] {
        if (data[0] == 'g')
            readRecord(bytes);
        else if (data[0] == 'p')
            readPosition(bytes);
        else if (data[0] == 'd')
            readDate(QString::fromStdString(bytes));
        else
            require(!files::parseRoster(QString::fromStdString(bytes)).contains(QString()));
    });
    return 0;
}
