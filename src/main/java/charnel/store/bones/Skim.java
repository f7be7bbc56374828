package charnel.store.bones;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;

/**
 * Cuts the bulk out of a bones file without parsing it, for long listings. It goes by the layout that the game writes, in
 * which only the outermost fields start a line with two spaces.
 */
final class Skim {
    private static final String FIELD = "\n  \"";
    private static final String END = "\n}\n";
    private static final List<String> BULKY = List.of("belongings\"", "lastMoments\"", "level\"");

    private Skim() {}

    /** Nothing if the file is laid out in another way, or is cut short. */
    static Optional<byte[]> of(byte[] file) {
        // This charset maps bytes to characters one to one, so UTF-8 passes through it unharmed.
        String text = new String(file, StandardCharsets.ISO_8859_1);
        if (!text.startsWith("{" + FIELD) || !text.endsWith(END)) {
            return Optional.empty();
        }
        StringBuilder kept = new StringBuilder("{");
        int last = text.length() - END.length();
        for (int start = 1, end; start < last; start = end) {
            end = text.indexOf(FIELD, start + 1);
            end = end < 0 ? last : end;
            if (!isBulky(text, start + FIELD.length())) {
                kept.append(text, start, end);
            }
        }
        return Optional.of(kept.append(END).toString().getBytes(StandardCharsets.ISO_8859_1));
    }

    private static boolean isBulky(String text, int name) {
        return BULKY.stream().anyMatch(field -> text.startsWith(field, name));
    }
}
