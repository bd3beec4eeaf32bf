import com.fasterxml.jackson.core.json.JsonWriteFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.Driver;
import org.apache.hadoop.hive.ql.processors.CommandProcessorResponse;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.hive.serde2.FetchFormatter;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.ObjectInspectorUtils;

/** Runs statements on Hive, inside this process. The arguments are its settings, each as key=value. */
public class HiveDriver {
    /** Gives a row's values as they are, and not joined by tabs. */
    public static class Values implements FetchFormatter<Object> {
        public void initialize(Configuration settings, Properties properties) {}

        public Object convert(Object row, ObjectInspector inspector) {
            return ObjectInspectorUtils.copyToStandardJavaObject(row, inspector);
        }

        public void close() {}
    }

    public static void main(String[] settings) throws Exception {
        PrintStream answers = System.out;
        System.setOut(System.err);
        HiveConf conf = new HiveConf();
        for (String setting : settings) {
            String[] parts = setting.split("=", 2);
            conf.set(parts[0], parts[1]);
        }
        conf.set("list.sink.output.formatter", Values.class.getName());
        SessionState.start(conf);
        ObjectMapper json = JsonMapper.builder()
                .enable(JsonWriteFeature.ESCAPE_NON_ASCII)
                .disable(JsonWriteFeature.WRITE_NAN_AS_STRINGS)
                .build();
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = requests.readLine()) != null; ) {
            answers.println(json.writeValueAsString(answer(conf, json.readTree(line).get("sql").asText())));
        }
        System.exit(0);
    }

    private static Map<String, Object> answer(HiveConf conf, String sql) throws Exception {
        Driver driver = new Driver(conf);
        try {
            CommandProcessorResponse response = driver.run(sql);
            if (response.getResponseCode() != 0) {
                return Map.of("error", String.valueOf(response.getErrorMessage()));
            }
            List<String> names = new ArrayList<>();
            List<Object> rows = new ArrayList<>();
            if (driver.getSchema().isSetFieldSchemas()) {
                driver.getSchema().getFieldSchemas().forEach(field -> names.add(field.getName()));
                for (List<Object> batch = new ArrayList<>(); driver.getResults(batch); batch = new ArrayList<>()) {
                    rows.addAll(batch);
                }
            }
            return Map.of("names", names, "rows", rows);
        } catch (java.io.IOException error) {
            return Map.of("error", error.toString());
        } finally {
            driver.close();
        }
    }
}
