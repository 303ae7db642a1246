#include "app/support.h"

#include <QDir>

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size);

namespace alfonsine::test {
namespace {

TEST(Fuzzing, TheKeptInputsBreakNoReader) {
    const QFileInfoList inputs = QDir(ALFONSINE_SOURCE "/tests/fuzz/inputs").entryInfoList(QDir::Files);
    ASSERT_FALSE(inputs.isEmpty());
    for (const QFileInfo& input : inputs) {
        const QByteArray bytes = bytesOf(input.filePath());
        LLVMFuzzerTestOneInput(bytes.constData(), bytes.size());
    }
}

} // namespace
} // namespace alfonsine::test
