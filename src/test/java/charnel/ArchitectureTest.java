package charnel;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Each package may import only those before it. */
    private static final List<String> ORDER = List.of(
            "grid..",
            "chance..",
            "text..",
            "content..",
            "judge..",
            "bones..",
            "ghost..",
            "protocol..",
            "sheet..",
            "travel..",
            "engine.world..",
            "engine.measure..",
            "engine.sight..",
            "engine.rules..",
            "engine.magic..",
            "engine.dungeon..",
            "engine.haunting..",
            "engine.wish..",
            "engine.action..",
            "engine.mind..",
            "engine",
            "store..",
            "bot..",
            "ui..",
            "host..",
            "cli..");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .importUrl(
                    charnel.grid.Pos.class.getProtectionDomain().getCodeSource().getLocation());

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> "charnel." + name).toArray(String[]::new);
    }

    @Test
    void everyPackageHasItsPlace() {
        noClasses().should().resideOutsideOfPackages(packages(ORDER)).check(CLASSES);
    }

    @Test
    void importsRunOneWay() {
        for (int i = 1; i < ORDER.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(ORDER.subList(0, i)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(ORDER.subList(i, i + 1)))
                    .check(CLASSES);
        }
        slices().matching("charnel.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void playersCannotCheat() {
        noClasses()
                .that()
                .resideOutsideOfPackages("charnel.engine..", "charnel.store..", "charnel.host..", "charnel.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("charnel.engine..", "charnel.store..")
                .check(CLASSES);
        noClasses()
                .that()
                .resideInAPackage("charnel.host..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("charnel.engine..")
                .check(CLASSES);
    }

    @Test
    void librariesStayInTheirPackages() {
        Map.of(
                        "com.fasterxml..",
                        "charnel.store..",
                        "com.googlecode.lanterna..",
                        "charnel.ui..",
                        "org.apache.sshd..",
                        "charnel.host..",
                        "picocli..",
                        "charnel.cli..")
                .forEach((library, home) -> noClasses()
                        .that()
                        .resideOutsideOfPackage(home)
                        .should()
                        .dependOnClassesThat()
                        .resideInAPackage(library)
                        .check(CLASSES));
    }

    @Test
    void onlyTheEdgesTouchFilesClocksOrJdkRandomness() {
        noClasses()
                .that()
                .resideOutsideOfPackages("charnel.store..", "charnel.ui..", "charnel.host..", "charnel.cli..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("java\\.nio\\.file\\..*|java\\.io\\.File.*|java\\.time\\.Clock|java\\..*Random.*")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(Math.class, "random")
                .orShould()
                .callMethod(java.time.Instant.class, "now")
                .check(CLASSES);
    }

    @Test
    void noStaticIsMutable() {
        fields().that().areStatic().should().beFinal().check(CLASSES);
    }

    /** A class is loaded on first use, and only a branch for Windows uses these. {@code TerminalIT} checks that. */
    @Test
    void onlyTheClassesForWindowsNameJLine() {
        noClasses()
                .that()
                .haveNameNotMatching("charnel\\.cli\\.shell\\.Windows.*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.jline..")
                .check(CLASSES);
    }
}
