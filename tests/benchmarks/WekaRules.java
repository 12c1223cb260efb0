// usage: WekaRules TRANSACTIONS.arff METRIC THRESHOLD RULES
// Times Weka's Apriori alone, without starting Java or reading the file, and writes its rules as relations_bench does.

import java.io.FileReader;
import java.io.PrintWriter;
import java.util.Arrays;
import weka.associations.Apriori;
import weka.associations.ItemSet;
import weka.core.FastVector;
import weka.core.Instances;

public class WekaRules {
    static String itemsOf(ItemSet set) {
        StringBuilder text = new StringBuilder();
        for (int item = 0; item < set.items().length; item++) {
            if (set.itemAt(item) >= 0)
                text.append(item).append(' ');
        }
        return text.toString();
    }

    public static void main(String[] arguments) throws Exception {
        Instances transactions = new Instances(new FileReader(arguments[0]));
        // Weka rounds the least count to the nearest, so it is given a support that is a whole count.
        String support = String.valueOf(Math.ceil(0.01 * transactions.numInstances()) / transactions.numInstances());
        Apriori apriori = null;
        double[] seconds = new double[3];
        for (int round = 0; round < seconds.length; round++) {
            apriori = new Apriori();
            // With a step of 1 it mines once, at the lower bound of support.
            apriori.setOptions(
                new String[] {"-N", "1000000", "-T", arguments[1], "-C", arguments[2], "-D", "1", "-M", support});
            long start = System.nanoTime();
            apriori.buildAssociations(transactions);
            seconds[round] = (System.nanoTime() - start) / 1e9;
        }
        Arrays.sort(seconds);
        System.out.printf("  %-52s %7.3f s%n", "mine the same transactions, Weka", seconds[1]);
        FastVector[] rules = apriori.getAllTheRules();
        try (PrintWriter out = new PrintWriter(arguments[3])) {
            for (int rule = 0; rule < rules[0].size(); rule++) {
                ItemSet consequent = (ItemSet) rules[1].elementAt(rule);
                out.println(itemsOf((ItemSet) rules[0].elementAt(rule)) + "=> " + itemsOf(consequent) + "count "
                    + consequent.counter());
            }
        }
    }
}
