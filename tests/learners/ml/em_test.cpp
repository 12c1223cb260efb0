#include "learners/ml/em.h"
#include "model/base/error.h"

#include <QTest>
#include <numbers>
#include <random>
#include <set>

using namespace axiomat;

namespace {

/// Vector i is from blob i % 3.
std::vector<MixedVector> blobs(std::uint32_t count)
{
    std::mt19937 random(count);
    std::normal_distribution<double> noise;
    std::vector<MixedVector> vectors;
    for (std::uint32_t i = 0; i < count; ++i)
        vectors.push_back({0, {{0, 30.0 * (i % 3) + noise(random)}, {1, noise(random) - 20.0 * (i % 3)}}});
    return vectors;
}

bool repeatsWithPeriod(const std::vector<int>& clusters, int period)
{
    return std::equal(clusters.begin() + period, clusters.end(), clusters.begin()) &&
           std::ssize(std::set(clusters.begin(), clusters.end())) == period;
}

} // namespace

class EmTest : public QObject {
    Q_OBJECT

private slots:
    void oneClusterHasTheLikelihoodOfItsFormula()
    {
        const EmClusters clusters = clusterByEm({{0, {}}, {0, {}}, {0, {{0, 4}}}, {1, {{0, 4}}}}, {.clusters = 1});
        const double normal = -0.5 - std::log(2 * std::sqrt(2 * std::numbers::pi));
        QCOMPARE(clusters.logLikelihood, normal + 0.75 * std::log(4.0 / 6) + 0.25 * std::log(2.0 / 6));
    }

    void crossValidationFindsTheBlobs()
    {
        const EmClusters clusters = clusterByEm(blobs(90), {});
        QCOMPARE(clusters.count, 3);
        QVERIFY(repeatsWithPeriod(clusters.clusterOf, 3));
        QCOMPARE(clusterByEm(blobs(90), {}).clusterOf, clusters.clusterOf);
    }

    void aSampleClustersAll() { QVERIFY(repeatsWithPeriod(clusterByEm(blobs(6000), {.clusters = 3}).clusterOf, 3)); }

    void fewVectorsGiveFewClusters()
    {
        QCOMPARE(clusterByEm({}, {}).count, 0);
        QCOMPARE(clusterByEm({{}}, {}).count, 1);
        const EmClusters equal = clusterByEm(std::vector<MixedVector>(20, {0, {{0, 1}}}), {.clusters = 5});
        QCOMPARE(equal.count, 1);
        QVERIFY(std::isfinite(equal.logLikelihood));
        QVERIFY(std::isfinite(clusterByEm({{0, {}}, {1, {}}}, {}).logLikelihood));
    }

    void stopsOnRequest()
    {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, clusterByEm(blobs(30), {}, Progress(stop.get_token(), {})));
    }
};

QTEST_GUILESS_MAIN(EmTest)
#include "em_test.moc"
