// usage: WekaClusters VECTORS
// Runs Weka's EM, with the number of clusters by cross-validation, on the vectors that `concepts_bench em` wrote.
// Prints the number of clusters, the mean log-likelihood, and the CPU seconds once Java is warm.

import java.io.FileReader;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Locale;
import weka.clusterers.EM;
import weka.core.Instances;

public class WekaClusters {
    static final double WARM_UP_SECONDS = 3;

    public static void main(String[] arguments) throws Exception {
        Instances all = new Instances(new FileReader(arguments[0]));
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        long start = clock.getCurrentThreadCpuTime();
        while ((clock.getCurrentThreadCpuTime() - start) / 1e9 < WARM_UP_SECONDS) {
            EM warmUp = new EM();
            warmUp.setNumClusters(3);
            warmUp.buildClusterer(all);
        }
        EM model = new EM();
        start = clock.getCurrentThreadCpuTime();
        model.buildClusterer(all);
        double seconds = (clock.getCurrentThreadCpuTime() - start) / 1e9;
        double sum = 0;
        for (int row = 0; row < all.numInstances(); row++)
            sum += model.logDensityForInstance(all.instance(row));
        System.out.printf(Locale.ROOT, "%d %f %f%n", model.numberOfClusters(), sum / all.numInstances(), seconds);
    }
}
