#include "window/driver.h"

#include <gtest/gtest.h>

namespace {

class WarningsFail : public testing::EmptyTestEventListener {
    void OnTestEnd(const testing::TestInfo& /*test*/) override {
        for (const QString& warning : alfonsine::test::Sandbox::takeWarnings())
            ADD_FAILURE() << warning.toStdString();
    }
};

} // namespace

int main(int argc, char* argv[]) {
    testing::InitGoogleTest(&argc, argv);
    testing::UnitTest::GetInstance()->listeners().Append(new WarningsFail);
    const alfonsine::test::Sandbox sandbox(argc, argv);
    return RUN_ALL_TESTS();
}
