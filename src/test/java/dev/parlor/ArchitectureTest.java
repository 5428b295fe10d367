package dev.parlor;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import java.util.Random;

@AnalyzeClasses(packagesOf = Parlor.class, importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
    private static final String ENGINE = "dev.parlor.engine..";
    private static final String GAMES = "dev.parlor.games..";
    private static final String RACE = "dev.parlor.race..";
    private static final String DAILY_RULES = "dev.parlor.daily.rules..";

    @ArchTest
    static final ArchRule THE_ENGINE_DEPENDS_ON_NOTHING = classes()
            .that()
            .resideInAPackage(ENGINE)
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage(ENGINE, "java..", "org.jspecify..");

    @ArchTest
    static final ArchRule GAMES_SEE_ONLY_THE_ENGINE_AND_ITS_WRAPPERS = classes()
            .that()
            .resideInAPackage(GAMES)
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage(GAMES, ENGINE, RACE, DAILY_RULES, "java..", "org.jspecify..", "org.dyn4j..");

    @ArchTest
    static final ArchRule WRAPPERS_KNOW_NO_GAME = classes()
            .that()
            .resideInAnyPackage(RACE, DAILY_RULES)
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage(RACE, DAILY_RULES, ENGINE, "java..", "org.jspecify..");

    @ArchTest
    static final ArchRule ONE_CLASS_KNOWS_THE_PHYSICS_LIBRARY = noClasses()
            .that()
            .haveNameNotMatching(".*\\.physics\\.Space(\\$.*)?")
            .should()
            .dependOnClassesThat()
            .resideInAPackage("org.dyn4j..");

    @ArchTest
    static final ArchRule GAMES_DO_NOT_SEE_EACH_OTHER =
            slices().matching("dev.parlor.games.(*)..").should().notDependOnEachOther();

    @ArchTest
    static final ArchRule GAMES_HAVE_NO_CLOCK_CHANCE_THREADS_OR_IO = noClasses()
            .that()
            .resideInAnyPackage(GAMES, ENGINE, RACE, DAILY_RULES)
            .should()
            .dependOnClassesThat(resideInAnyPackage(
                    "java.io..",
                    "java.nio..",
                    "java.net..",
                    "java.time..",
                    "java.security..",
                    "java.util.concurrent.."))
            .orShould()
            .dependOnClassesThat()
            .belongToAnyOf(Thread.class, Random.class)
            .orShould()
            .callMethod(System.class, "currentTimeMillis")
            .orShould()
            .callMethod(System.class, "nanoTime")
            .orShould()
            .callMethod(Math.class, "random");

    @ArchTest
    static final ArchRule THE_SHARED_PARTS_NAME_NO_GAME = noClasses()
            .that()
            .resideInAnyPackage("..room..", "..journal..", "..socket..", "..leaderboard..", "..progress..", "..pages..")
            .should()
            .dependOnClassesThat()
            .resideInAPackage(GAMES);

    @ArchTest
    static final ArchRule PACKAGES_FORM_NO_CYCLE =
            slices().matching("dev.parlor.(**)").should().beFreeOfCycles();
}
