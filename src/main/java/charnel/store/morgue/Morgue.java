package charnel.store.morgue;

import charnel.bones.Bones;
import charnel.store.disk.CheckedFile;
import charnel.store.disk.FileNames;
import charnel.store.disk.FileReads;
import charnel.store.disk.Home;
import charnel.store.disk.PlainText;
import charnel.store.json.Document;
import charnel.store.json.Limit;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The folder of dumps, with a replay beside each. */
public record Morgue(Home home) {
    public static final String DUMP_SUFFIX = ".txt";
    public static final String REPLAY_SUFFIX = ".replay";
    private static final String PREFIX = "morgue-";
    private static final byte[] CUT_SHORT =
            PlainText.bytes(List.of("The rest is left out, as this dump " + Limit.DUMP.refusal() + "."));

    /** A file's name without its suffix, in local time: {@code morgue-Mira-20261225-091402}. */
    public static String stem(String heroName, Instant at) {
        return PREFIX + nameAndTime(heroName, at);
    }

    public static String nameAndTime(String heroName, Instant at) {
        return FileNames.ascii(heroName) + "-"
                + DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).format(at.atZone(ZoneId.systemDefault()));
    }

    /** Where a dump of this name is, or would be. A name from a file cannot lead out of the folder. */
    public Path file(String dumpName) {
        return home.morgue().resolve(dumpName.replaceAll("[^\\w.-]|^\\.", "_"));
    }

    public static Path replayBeside(Path dump) {
        return dump.resolveSibling(replayName(FileReads.name(dump)));
    }

    public static String replayName(String dumpName) {
        return dumpName.replaceFirst("\\.txt$", "") + REPLAY_SUFFIX;
    }

    /** Every finished game's dump, imported ones too, in order of name. */
    public List<Path> dumps() {
        return FileReads.list(home.morgue()).stream()
                .filter(file -> FileReads.name(file).startsWith(PREFIX)
                        && FileReads.name(file).endsWith(DUMP_SUFFIX))
                .sorted()
                .toList();
    }

    /** The clean lines of a dump, which may be anywhere. */
    public static List<String> read(Path file) {
        return PlainText.cleanLines(FileReads.bytes(file, Limit.DUMP));
    }

    /** Nothing if it has been deleted. */
    public Optional<List<String>> read(String dumpName) {
        return Optional.of(file(dumpName)).filter(Files::isRegularFile).map(Morgue::read);
    }

    /** The dump of the hero who left these bones, if it is in the store or in this morgue. */
    public Optional<Path> fileOf(Bones bones) {
        return placesOf(bones).filter(Files::isRegularFile).findFirst();
    }

    /**
     * Writes a replay and a dump under the first free name, and gives the dump's file. The replay goes first and is
     * unlike any other, so a second try after a crash knows its own work.
     */
    public Path add(String stem, List<String> dump, byte[] replay) {
        for (int clash = 1; ; clash++) {
            Path file = file(stem + (clash == 1 ? "" : "-" + clash) + DUMP_SUFFIX);
            Path beside = replayBeside(file);
            if (holds(beside, replay)
                    || (!Files.exists(file)
                            && home.disk().create(CheckedFile.json(beside, replay, Limit.REPLAY, Document::tree)))) {
                home.disk().create(checked(file, dump));
                return file;
            }
        }
    }

    /** Writes the dump of a game in progress, over its last one. */
    public Path addUnfinished(String gameKey, List<String> dump) {
        Path file = file("dump-" + gameKey + DUMP_SUFFIX);
        home.disk().replace(checked(file, dump));
        return file;
    }

    /** Keeps a dump where all who can meet these bones will find it, and gives its file. */
    public Path keepFor(Bones bones, List<String> dump) {
        Path own = bones.dump() == null ? null : file(bones.dump());
        boolean inMorgue = own != null && (home.disk().create(checked(own, dump)) || holds(own, bytes(dump)));
        if (own != null && inMorgue && !home.isSharing()) {
            return own;
        }
        home.storeDisk().create(checked(storeCopy(bones.id()), dump));
        return storeCopy(bones.id());
    }

    /** The replay of the game that left these bones, if it lies beside a copy of their dump. */
    public Optional<Path> replayOf(Bones bones) {
        return placesOf(bones)
                .map(Morgue::replayBeside)
                .filter(replay -> FileReads.head(replay).path("id").asText().equals(bones.id()))
                .findFirst();
    }

    /** A dump's bytes. One that would be too large to read loses its last lines, and says so. */
    public static byte[] bytes(List<String> dump) {
        byte[] whole = PlainText.bytes(dump);
        if (whole.length <= Limit.DUMP.bytes()) {
            return whole;
        }
        int end = Limit.DUMP.bytes() - CUT_SHORT.length;
        while (end > 0 && whole[end - 1] != '\n') {
            end--;
        }
        return ByteBuffer.allocate(end + CUT_SHORT.length)
                .put(whole, 0, end)
                .put(CUT_SHORT)
                .array();
    }

    /** The name under which the store, or an archive, keeps a dump for its bones. */
    public static String copyName(String bonesId) {
        return "ghost-" + bonesId + DUMP_SUFFIX;
    }

    private Stream<Path> placesOf(Bones bones) {
        return Stream.concat(
                Stream.of(storeCopy(bones.id())),
                Stream.ofNullable(bones.dump()).map(this::file));
    }

    private static CheckedFile checked(Path file, List<String> dump) {
        return CheckedFile.text(file, bytes(dump), Limit.DUMP);
    }

    private Path storeCopy(String bonesId) {
        return home.dumps().resolve(copyName(bonesId));
    }

    private static boolean holds(Path file, byte[] bytes) {
        return file.toFile().length() == bytes.length && Arrays.equals(FileReads.bytes(file, Limit.SAVE), bytes);
    }
}
