package charnel.host.censor;

import charnel.store.bones.Exporter;
import charnel.store.disk.PlainText;
import charnel.store.morgue.Morgue;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Hides phrases in the files of an export and in their names. What comes out can still be imported. */
public record CensoredExport(Censor censor, Exporter.Entries zip) implements Exporter.Entries {
    private static final Pattern BONES_NAME = Pattern.compile("(.*/)(.*)(-[^-]*\\.json)");
    private static final Pattern DUMP_NAME = Pattern.compile("(?<=morgue-)[\\w*-]+(?=-\\d{8}-\\d{6})");

    @Override
    public void put(String name, byte[] bytes) throws IOException {
        if (!censor.hidesAnything()) {
            zip.put(name, bytes);
            return;
        }
        String text = PlainText.decode(bytes);
        String shown =
                name.endsWith(Morgue.DUMP_SUFFIX) ? censor.apply(text) : dumpNames(new JsonCensor(censor).apply(text));
        if (shown.equals(text)) {
            zip.put(fileName(name), bytes);
        } else if (!name.endsWith(Morgue.REPLAY_SUFFIX)) {
            // A replay that was changed would not play back, so it is left out.
            zip.put(fileName(name), shown.getBytes(StandardCharsets.UTF_8));
        }
    }

    private String fileName(String name) {
        Matcher bones = BONES_NAME.matcher(name);
        return bones.matches() ? bones.group(1) + inAFileName(bones.group(2)) + bones.group(3) : dumpNames(name);
    }

    /** Bones name their dump, and the two must still agree. */
    private String dumpNames(String text) {
        return DUMP_NAME.matcher(text).replaceAll(hero -> inAFileName(hero.group()));
    }

    private String inAFileName(String words) {
        return censor.apply(words).replace(Censor.STAR, 'x');
    }
}
