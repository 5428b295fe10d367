package dev.parlor;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

@AnalyzeClasses(packages = "dev.parlor", importOptions = ImportOption.DoNotIncludeTests.class)
class ArchitectureTest {
    /** Each uses only those before it. */
    private static final List<String> FOLDERS =
            List.of("engine", "games", "platform", "players", "site", "rooms", "ranking", "features", "app");

    private static final String ENGINE = "dev.parlor.engine..";
    private static final String GAMES = "dev.parlor.games..";
    private static final String ROOM_RULES = "dev.parlor.rooms.rules..";

    @ArchTest
    static final ArchRule EVERY_CLASS_IS_IN_ONE_OF_THE_FOLDERS =
            classes().should().resideInAnyPackage(packagesOf(FOLDERS));

    @ArchTest
    static final ArchRule NO_FOLDER_USES_A_LATER_ONE = CompositeArchRule.of(IntStream.range(1, FOLDERS.size())
            .mapToObj(later -> noClasses()
                    .that()
                    .resideInAnyPackage(packagesOf(FOLDERS.subList(0, later)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage("dev.parlor." + FOLDERS.get(later) + ".."))
            .toList());

    @ArchTest
    static final ArchRule PACKAGES_FORM_NO_CYCLE =
            slices().matching("dev.parlor.(**)").should().beFreeOfCycles();

    @ArchTest
    static final ArchRule THE_ENGINE_DEPENDS_ON_NOTHING = classes()
            .that()
            .resideInAPackage(ENGINE)
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage(ENGINE, "java..", "org.jspecify..");

    @ArchTest
    static final ArchRule GAMES_SEE_ONLY_THE_ENGINE = classes()
            .that()
            .resideInAPackage(GAMES)
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage(GAMES, ENGINE, "java..", "org.jspecify..", "org.dyn4j..");

    @ArchTest
    static final ArchRule A_ROOMS_RULES_SEE_ONLY_THE_ENGINE_AND_JSON = classes()
            .that()
            .resideInAPackage(ROOM_RULES)
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage(
                    ROOM_RULES, ENGINE, "dev.parlor.platform.json..", "tools.jackson..", "java..", "org.jspecify..");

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
    static final ArchRule RULES_HAVE_NO_CLOCK_CHANCE_THREADS_OR_IO = noClasses()
            .that()
            .resideInAnyPackage(GAMES, ENGINE, ROOM_RULES, "dev.parlor.features.party.rules..")
            .should()
            .dependOnClassesThat(resideInAnyPackage(
                            "java.io..",
                            "java.nio..",
                            "java.net..",
                            "java.time..",
                            "java.security..",
                            "java.util.concurrent..")
                    .and(not(type(Duration.class))))
            .orShould()
            .dependOnClassesThat()
            .belongToAnyOf(Thread.class, Random.class)
            .orShould()
            .callMethod(System.class, "currentTimeMillis")
            .orShould()
            .callMethod(System.class, "nanoTime")
            .orShould()
            .callMethod(Math.class, "random");

    /** A game's own feature has a name that begins with the game's. */
    @ArchTest
    static void onlyItsOwnFeaturesAndItsRegistrationNameAGame(JavaClasses all) {
        for (JavaPackage game : all.getPackage("dev.parlor.games").getSubpackages()) {
            noClasses()
                    .that()
                    .resideOutsideOfPackages(GAMES, "dev.parlor.features." + game.getRelativeName() + "*..")
                    .and()
                    .doNotHaveFullyQualifiedName("dev.parlor.app.Games")
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(game.getName() + "..")
                    .check(all);
        }
    }

    private static String[] packagesOf(List<String> folders) {
        return folders.stream().map(folder -> "dev.parlor." + folder + "..").toArray(String[]::new);
    }
}
