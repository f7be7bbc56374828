package charnel.host;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Measures a Java process from outside, in megabytes, through jcmd and Linux's /proc. */
record ProcessGauges(ProcessHandle process) {
    Duration cpu() {
        return process.info().totalCpuDuration().orElseThrow();
    }

    /** What is left after a full collection. */
    double liveHeap() throws IOException {
        return number("Total +\\d+ +(\\d+)", jcmd("GC.class_histogram")) / (1 << 20);
    }

    double heapLimit() throws IOException {
        return number("-XX:MaxHeapSize=(\\d+)", jcmd("VM.flags")) / (1 << 20);
    }

    double peakRss() throws IOException {
        return number("VmHWM:\\s+(\\d+)", Files.readString(Path.of("/proc/" + process.pid() + "/status"))) / (1 << 10);
    }

    private String jcmd(String command) throws IOException {
        Process jcmd = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                        Long.toString(process.pid()),
                        command)
                .redirectErrorStream(true)
                .start();
        return new String(jcmd.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    }

    private static double number(String regex, String text) throws IOException {
        Matcher found = Pattern.compile(regex).matcher(text);
        if (!found.find()) {
            throw new IOException("No " + regex + " in: " + text);
        }
        return Double.parseDouble(found.group(1));
    }
}
