#include "desk/window.h"

#include "art/gallery.h"
#include "desk/preferences.h"

#include <QFontDatabase>
#include <QGuiApplication>
#include <QIcon>
#include <QLibraryInfo>
#include <QQmlComponent>
#include <QQmlExtensionPlugin>
#include <QQuickImageProvider>

#ifdef __GLIBC__
#include <malloc.h>
#endif

Q_IMPORT_QML_PLUGIN(AlfonsinePlugin)

namespace alfonsine {
namespace {

class VellumProvider : public QQuickImageProvider {
public:
    VellumProvider() : QQuickImageProvider(Image) {}

    QImage requestImage(const QString& /*id*/, QSize* size, const QSize& /*wanted*/) override {
        QImage tile = art::vellumTile();
        *size = tile.size();
        return tile;
    }
};

} // namespace

void Window::prepare() {
#ifdef __GLIBC__
    // Otherwise the allocator learns to keep the memory of large pictures after they are freed.
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    mallopt(M_ARENA_MAX, 2);
#endif
    // Without a GPU, Qt's default is OpenGL on the processor, at half the frame rate and three times the memory.
    if (!Preferences::instance().useGpu && qEnvironmentVariableIsEmpty("QT_QUICK_BACKEND"))
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
    QFont book;
    for (const char* family : {"Georgia", "EB Garamond", "Junicode", "Junicode Two Beta"})
        if (QFontDatabase::hasFamily(family))
            book.setFamily(family);
    book.setStyleHint(QFont::Serif);
    book.setHintingPreference(QFont::PreferVerticalHinting);
    QGuiApplication::setFont(book);
}

Window::Window(const QString& language) {
    const Preferences& preferences = Preferences::instance();
    speak(language.isEmpty() ? preferences.language : language);
    connect(&preferences, &Preferences::languageChanged, this, [this] { speak(Preferences::instance().language); });
    engine_.addImportPath("qrc:/qml");
    engine_.addImageProvider("vellum", new VellumProvider);
    QQmlComponent anchor(&engine_);
    // Importing the module is what registers its types.
    anchor.setData("import QtQml\nimport Alfonsine\nQtObject { property Desk desk: Desk }", {});
    desk_ = std::unique_ptr<QObject>(anchor.create())->property("desk").value<Desk*>();
}

void Window::speak(const QString& language) {
    const QLocale system = QLocale::system();
    const bool spanish = language.isEmpty() ? system.uiLanguages().value(0).startsWith("es") : language == "es";
    const QLocale spoken =
        spanish ? QLocale(QLocale::Spanish, QLocale::Spain) : QLocale(QLocale::English, QLocale::UnitedKingdom);
    QLocale::setDefault(system.language() == spoken.language() ? system : spoken);
    const auto install = [&](QTranslator& words, const QString& name, const QString& folder) {
        QCoreApplication::removeTranslator(&words);
        if (words.load(name + (spanish ? "_es" : "_en"), folder))
            QCoreApplication::installTranslator(&words);
    };
    install(ownWords_, "alfonsine", ":/translations");
    install(qtWords_, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    engine_.retranslate();
}

QQuickWindow& Window::show(bool kiosk) {
    if (desk_->page() == "Library")
        desk_->shelf()->refresh();
    engine_.setInitialProperties({{"kiosk", kiosk}});
    engine_.load(QUrl("qrc:/qml/Alfonsine/Main.qml"));
    auto* window = qobject_cast<QQuickWindow*>(engine_.rootObjects().value(0));
    if (window == nullptr)
        qFatal("The window could not be made. Are Qt's QML modules installed?");
    QImage icon(128, 128, QImage::Format_ARGB32_Premultiplied);
    icon.fill(Qt::transparent);
    QPainter painter(&icon);
    art::Canvas(painter, art::Finish::Painted).figure("ornament/icon", icon.rect());
    painter.end();
    window->setIcon(QPixmap::fromImage(icon));
    return *window;
}

} // namespace alfonsine
