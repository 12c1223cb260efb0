// usage: WekaTree TABLES
// Cross-validates Weka's ADTree on the features and folds that `axiomat-cli evaluate --tables` wrote. Prints its
// accuracy, the CPU seconds of training on all folds once Java is warm, and the largest gap between its gain ratios
// and ours.

import java.io.FileReader;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.TreeSet;
import weka.attributeSelection.GainRatioAttributeEval;
import weka.classifiers.trees.ADTree;
import weka.core.Instances;

public class WekaTree {
    record Round(double accuracy, double seconds) {}

    static List<String> column(Path table, String name) throws Exception {
        List<String> lines = Files.readAllLines(table);
        int position = Arrays.asList(lines.get(0).split("\t")).indexOf(name);
        return lines.stream().skip(1).map((String line) -> line.split("\t")[position]).toList();
    }

    static Round crossValidate(Instances all, List<String> folds) throws Exception {
        ThreadMXBean clock = ManagementFactory.getThreadMXBean();
        double seconds = 0;
        double right = 0;
        for (String fold : new TreeSet<String>(folds)) {
            Instances training = new Instances(all, 0);
            Instances test = new Instances(all, 0);
            for (int row = 0; row < folds.size(); row++)
                (folds.get(row).equals(fold) ? test : training).add(all.instance(row));
            ADTree tree = new ADTree();
            long start = clock.getCurrentThreadCpuTime();
            tree.buildClassifier(training);
            seconds += (clock.getCurrentThreadCpuTime() - start) / 1e9;
            for (int row = 0; row < test.numInstances(); row++)
                right += tree.classifyInstance(test.instance(row)) == test.instance(row).classValue() ? 1 : 0;
        }
        return new Round(right / folds.size(), seconds);
    }

    static double gainRatioGap(Instances all, Path ranking) throws Exception {
        GainRatioAttributeEval ratios = new GainRatioAttributeEval();
        ratios.buildEvaluator(all);
        List<String> features = column(ranking, "feature");
        List<String> ours = column(ranking, "gainRatio");
        double gap = 0;
        for (int row = 0; row < features.size(); row++) {
            double theirs = ratios.evaluateAttribute(all.attribute(features.get(row)).index());
            gap = Math.max(gap, Math.abs(theirs - Double.parseDouble(ours.get(row))));
        }
        return gap;
    }

    public static void main(String[] arguments) throws Exception {
        Path folder = Path.of(arguments[0]);
        Instances all = new Instances(new FileReader(folder.resolve("features.arff").toFile()));
        all.setClassIndex(all.numAttributes() - 1);
        List<String> folds = column(folder.resolve("predictions.tsv"), "fold");
        Round warmUp = crossValidate(all, folds);
        double[] seconds = new double[3];
        for (int round = 0; round < seconds.length; round++)
            seconds[round] = crossValidate(all, folds).seconds();
        Arrays.sort(seconds);
        System.out.printf(Locale.ROOT, "%f %f %f%n", warmUp.accuracy(), seconds[1],
            gainRatioGap(all, folder.resolve("ranking.tsv")));
    }
}
