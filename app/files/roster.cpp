#include "files/roster.h"

#include "files/files.h"
#include "text/problems.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QStringDecoder>

namespace alfonsine::files {
namespace {

struct Roster {
    Q_DECLARE_TR_FUNCTIONS(Roster)
};

using text::Failure;
using Table = QList<QStringList>;

constexpr qsizetype mostRows = 2000;
constexpr qsizetype mostColumns = 200;

QRegularExpression whole(const QString& pattern) {
    return QRegularExpression(QRegularExpression::anchoredPattern(pattern),
                              QRegularExpression::CaseInsensitiveOption |
                                  QRegularExpression::UseUnicodePropertiesOption);
}

/// Rows without empty ones, as RFC 4180 reads them.
Table cellsOf(const QString& text, QChar separator) {
    const QRegularExpression field(
        QString(R"re(\G(?: *"((?:[^"]++|"")*+)" *|([^%1\r\n]*+))(%1|[\r\n]+|\z))re").arg(separator));
    Table rows;
    QStringList row;
    for (const auto& match : field.globalMatch(text)) {
        row << (match.captured(1).replace("\"\"", "\"") + match.captured(2)).simplified();
        if (rows.size() > mostRows || row.size() > mostColumns)
            throw Failure(Roster::tr("The list has more than %1 rows or %2 columns, which is the limit.")
                              .arg(mostRows)
                              .arg(mostColumns));
        if (match.capturedView(3) == separator)
            continue;
        if (row.count(QString()) != row.size())
            rows << row;
        row.clear();
    }
    return rows;
}

Table tableOf(QString text) {
    static const QRegularExpression preamble(R"(\A\x{feff}?(sep=.\R)?)");
    text.remove(preamble);
    // A tab or semicolon is surely a separator; a comma may be part of a name, so it comes last.
    for (const QChar separator : {u'\t', u';'}) {
        const Table rows = cellsOf(text, separator);
        if (2 * std::ranges::count_if(rows, [](const QStringList& row) { return row.size() > 1; }) >= rows.size())
            return rows;
    }
    return cellsOf(text, ',');
}

/// The columns that a header row gives to names, first names first; none if it is not a header.
QList<qsizetype> nameColumns(const QStringList& header) {
    static const auto given =
        whole("(pupil|student|player)?s? ?((first|given|christian|fore|preferred) ?names?|first)|nombre de pila");
    static const auto family = whole(
        "(pupil|student|player)?s? ?((last|family|sur) ?names?|last)|(primer|segundo|1er|2º)? ?apellidos? ?[12]?");
    static const auto full = whole(
        "((full|pupil|student|player|child)s? ?)?names?|pupils?|students?|players?|alumn[oa]s?( as?)?|estudiantes?|"
        "jugador(es)?|nombres?( completo| del? (la )?alumn[oa]( a)?| y apellidos?)?|apellidos? (y )?nombres?");
    static const QRegularExpression punctuation("('s|’s|[_:/,.()*-])");
    const auto matching = [&](const QRegularExpression& heading) {
        QList<qsizetype> columns;
        for (qsizetype column = 0; column < header.size(); ++column)
            if (heading.match(QString(header[column]).replace(punctuation, " ").simplified()).hasMatch())
                columns << column;
        return columns;
    };
    const auto first = matching(given).mid(0, 1);
    if (first.isEmpty() || (matching(family).isEmpty() && !matching(full).isEmpty()))
        return matching(full).mid(0, 1) + matching(family);
    return first + matching(family);
}

bool isWords(const QString& cell) {
    static const auto other = whole(R"([^\p{L}]*|\S+@\S+|\S*\d\S*|\p{L})");
    return !other.match(cell).hasMatch();
}

/// Without a header: drops a title, and finds the one or two columns that hold words.
QList<qsizetype> guessColumns(Table& rows) {
    static const QRegularExpression title(
        R"(\b(class|clase|year|grade|form|period|curso|grupo|group|list|lista|roster|register)\b|\b(19|20)\d\d\b|:$)",
        QRegularExpression::CaseInsensitiveOption);
    const auto isTitle = [](const QStringList& row) { return row.join(' ').trimmed().contains(title); };
    while (rows.size() > 1 && isTitle(rows.first()) && !isTitle(rows.last()))
        rows.removeFirst();
    qsizetype widest = 0;
    for (const QStringList& row : std::as_const(rows))
        widest = std::max(widest, row.size());
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < widest; ++column) {
        const auto worded =
            std::ranges::count_if(rows, [&](const QStringList& row) { return isWords(row.value(column)); });
        if (widest == 1 || (worded > 0 && 2 * worded >= rows.size()))
            columns << column;
    }
    if (columns.size() > 2)
        throw Failure(Roster::tr("It is not clear which of the %1 columns of words hold the names. Head them “Name”, "
                                 "or “First name” and “Last name”.")
                          .arg(columns.size()));
    return columns;
}

void checkSize(qsizetype size) {
    if (size > rosterBytes)
        throw Failure(Roster::tr("The list is larger than 1 MB, which is the limit."));
}

} // namespace

QStringList parseRoster(const QString& text) {
    checkSize(text.size());
    Table rows = tableOf(text);
    QList<qsizetype> columns;
    for (qsizetype row = 0; row < std::min<qsizetype>(rows.size(), 12) && columns.isEmpty(); ++row)
        if (columns = nameColumns(rows[row]); !columns.isEmpty())
            rows.remove(0, row + 1);
    if (columns.isEmpty()) {
        // A single line is names side by side.
        for (const QString& name : rows.size() == 1 ? rows.takeFirst() : QStringList())
            rows << QStringList{name};
        columns = guessColumns(rows);
    }
    static const QRegularExpression bullet(R"(^(\d+[.)]|[•*-]) +)");
    static const auto footer = whole(R"((total|totals|totales|average|promedio)\b.*|[`_=-]{3,}\w*)");
    QStringList names;
    QHash<QString, int> seen;
    for (const QStringList& row : std::as_const(rows)) {
        QStringList parts;
        for (const qsizetype column : std::as_const(columns))
            parts << row.value(column);
        const QString name = parts.join(' ').simplified().remove(bullet).normalized(QString::NormalizationForm_C);
        if (name.size() > longestName)
            throw Failure(Roster::tr("“%1…” is too long for a name; the limit is %2 letters.")
                              .arg(name.left(longestName))
                              .arg(longestName));
        if (name.isEmpty() || !nameColumns(row).isEmpty() || name.contains(footer))
            continue;
        const int count = ++seen[name.toCaseFolded()];
        names << (count == 1 ? name : QString("%1 (%2)").arg(name, QString::number(count)));
    }
    if (names.isEmpty())
        throw Failure(Roster::tr("There are no names in the list."));
    return names;
}

QStringList readRoster(const QString& path) {
    const QByteArray bytes = read(path, rosterBytes);
    checkSize(bytes.size());
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    const QString text = decoder(bytes);
    if (decoder.hasError() || text.contains(QChar::Null))
        throw Failure(Roster::tr("The file is not text in UTF-8. In the spreadsheet, save it as “CSV UTF-8”, or copy "
                                 "the names and paste them."));
    return parseRoster(text);
}

} // namespace alfonsine::files
