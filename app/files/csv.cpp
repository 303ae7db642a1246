#include "files/csv.h"

#include <QRegularExpression>

namespace alfonsine::files {

QByteArray toCsv(const Spreadsheet& table) {
    static const QRegularExpression formula(R"(^(\s*[=+@-]))");
    // The byte-order mark is how spreadsheets know UTF-8.
    QString csv = QChar(QChar::ByteOrderMark);
    for (const QVariantList& row : table) {
        QStringList cells;
        for (const QVariant& value : row) {
            QString cell = value.toString();
            if (value.typeId() == QMetaType::QString)
                cell = QString("\"%1\"").arg(QString(cell).replace(formula, "'\\1").replace('"', "\"\""));
            cells << cell;
        }
        csv += cells.join(',') + "\r\n";
    }
    return csv.toUtf8();
}

} // namespace alfonsine::files
