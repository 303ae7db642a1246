#include "app/support.h"

#include "art/gallery.h"
#include "art/pieces.h"
#include "art/solids.h"
#include "print/kit.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QSvgRenderer>

namespace alfonsine::test {
namespace {

QImage inGrey(const QString& name) {
    QImage image(32, 32, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    art::pictureOf(name).paintInto(art::Canvas(painter, art::Finish::Painted), image.rect());
    painter.end();
    return image.convertToFormat(QImage::Format_Grayscale8);
}

TEST(Art, UsesOnlyWhatQtCanDraw) {
    const QRegularExpression beyondTiny(R"(<(clipPath|mask|filter|pattern|text|image)\b|rgba\(|clip-path)");
    int files = 0;
    for (QDirIterator file(":/art", {"*.svg"}, QDir::Files, QDirIterator::Subdirectories); file.hasNext(); ++files) {
        const QString path = file.next();
        EXPECT_FALSE(QString(bytesOf(path)).contains(beyondTiny)) << path.toStdString();
        EXPECT_TRUE(QSvgRenderer(path).isValid());
    }
    EXPECT_GT(files, 80);
    for (const std::string& game : gameIds())
        EXPECT_TRUE(QFile::exists(":/art/games/" + QString::fromStdString(game) + ".svg")) << game;
}

TEST(Art, TheSevenSidesMenDifferInGreyscale) {
    for (Side first = 0; first < 7; ++first) {
        for (Side second = 0; second < first; ++second) {
            const QImage one = inGrey("man/" + art::planetId(first));
            const QImage other = inGrey("man/" + art::planetId(second));
            int differing = 0;
            for (int pixel = 0; pixel < 32 * 32; ++pixel)
                differing +=
                    std::abs(qGray(one.pixel(pixel % 32, pixel / 32)) - qGray(other.pixel(pixel % 32, pixel / 32))) > 50
                        ? 1
                        : 0;
            EXPECT_GT(differing, 50) << first << " and " << second;
        }
    }
}

TEST(Solids, OppositeFacesOfTheCubeAddUpToSevenAndEachFaceBearsItsPips) {
    const auto& cube = art::solidWith(6).faces;
    for (int value = 1; value <= 6; ++value)
        EXPECT_NEAR(QVector3D::dotProduct(cube[value - 1].normal, cube[6 - value].normal), -1, 1e-5);
    for (const int faces : {6, 7, 8})
        for (int value = 1; value <= faces; ++value)
            EXPECT_EQ(art::solidWith(faces).faces.at(value - 1).pips.size(), value);
}

TEST(Solids, ADieRestsWithItsValueOnTopOrOnALongFaceOfThePrismTowardsTheThrower) {
    for (const int faces : {6, 7, 8}) {
        for (int value = 1; value <= faces; ++value) {
            const art::Solid& solid = art::solidWith(faces);
            const QVector3D facing = solid.restingOn(value).rotatedVector(solid.faces[value - 1].normal);
            const bool ridge = faces == 7 && value <= 5;
            EXPECT_NEAR(facing.z(), ridge ? 0.809 : 1, 1e-3);
            EXPECT_NEAR(facing.y(), ridge ? -0.588 : 0, 1e-3);
        }
    }
}

TEST(Printing, EverySheetIsVectorsOnThePagesPromised) {
    const auto pagesOf = [](const QString& name) {
        const QByteArray pdf = bytesOf(scratch("print/" + name + ".pdf"));
        EXPECT_FALSE(pdf.contains("/Subtype /Image")) << name.toStdString();
        return pdf.count("/Type /Page\n");
    };
    print::writeEverything(scratch("print"));
    for (const Listing& listing : catalogue()) {
        const int pieces = listing.id == "astronomical-tables" ? 2 : 1;
        EXPECT_EQ(pagesOf(QString::fromStdString(listing.id)), listing.family == Family::Dice ? 1 : 1 + 4 + pieces)
            << listing.id;
    }
    EXPECT_EQ(pagesOf("lesson-king"), 3);
    EXPECT_EQ(pagesOf("seven-sided-die"), 2);
}

TEST(Printing, LetterPaperIsLetterSized) {
    print::writeGameKit("azar", {QPageSize::Letter, true}, scratch("azar.pdf"));
    EXPECT_TRUE(QString::fromLatin1(bytesOf(scratch("azar.pdf")))
                    .contains(QRegularExpression(R"(MediaBox \[0 0 612[.0]* 792)")));
}

} // namespace
} // namespace alfonsine::test
