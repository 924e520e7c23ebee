package dev.gmpgo.cli;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of docs/architecture.md that the compiler does not enforce. */
final class ArchitectureTest {
  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importPackages("dev.gmpgo");

  @ParameterizedTest(name = "{0} may use {1}")
  @CsvSource({
    "grammar, grammar",
    "runtime, runtime",
    "vm.bytecode, vm.bytecode",
    "vm, vm runtime",
    "compiler, compiler grammar vm.bytecode",
    "stdlib, stdlib vm runtime",
    "engine, engine grammar compiler vm runtime stdlib inspect",
  })
  void arrowsRunOneWay(String module, String allowed) {
    DescribedPredicate<JavaClass> forbidden = resideInAPackage("dev.gmpgo..");
    for (String name : allowed.split(" ", -1)) {
      forbidden = forbidden.and(not(resideInAPackage("dev.gmpgo." + name + "..")));
    }
    noClasses()
        .that()
        .resideInAPackage("dev.gmpgo." + module + "..")
        .should()
        .dependOnClassesThat(forbidden)
        .check(PRODUCT);
  }

  /** Each package counts alone, so a parent may not form a cycle with its children either. */
  @Test
  void noPackagesFormACycle() {
    slices().matching("dev.gmpgo.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  @Test
  void antlrEndsWhereTheSyntaxTreeIsBuilt() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.gmpgo.grammar")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.antlr..")
        .check(PRODUCT);
  }

  @Test
  void noStaticFieldIsReassigned() {
    fields().that().areStatic().should().beFinal().check(PRODUCT);
  }

  @Test
  void onlyTheCommandEndsTheProcess() {
    noClasses()
        .that()
        .resideOutsideOfPackage("dev.gmpgo.cli..")
        .should()
        .callMethod(System.class, "exit", int.class)
        .orShould()
        .callMethod(Runtime.class, "halt", int.class)
        .check(PRODUCT);
  }
}
