package dev.gmpgo.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** When a checkout's ./gmpgo builds. A script stands in for Maven, and counts its runs. */
final class LauncherIT {
  private static final String BUILDING =
      "gmpgo: building (about a minute; only after a change to its sources)\n";

  private static final String CHECKOUT =
      """
      mkdir -p 'a checkout/cli/src/main' 'a checkout/examples' tools
      cd 'a checkout' && mv ../gmpgo . && chmod +x gmpgo
      touch pom.xml cli/pom.xml cli/src/main/Old.java
      find . -exec touch -t 202001010000 {} +
      cd .. && ln -s 'a checkout/gmpgo' link
      cat > tools/mvn <<'END'
      #!/bin/sh
      [ -f cli/src/main/Broken.java ] && echo '[ERROR] Broken.java' && exit 1
      sleep 1
      echo >> builds
      bin=cli/target/launcher/gmpgo-1/gmpgo-1/bin
      mkdir -p $bin && printf '#!/bin/sh\\necho build %d "$@"\\n' $(wc -l < builds) > $bin/gmpgo
      chmod +x $bin/gmpgo
      END
      chmod +x tools/mvn
      """;

  @TempDir Path folder;

  @BeforeEach
  void makeCheckout() throws Exception {
    Files.copy(Path.of("../gmpgo"), folder.resolve("gmpgo"));
    assertEquals("", run(CHECKOUT));
  }

  @Test
  void itBuildsOnFirstUseAndAfterAChange() throws Exception {
    assertEquals(
        BUILDING + "build 1 a b\nbuild 1\n", run("./link 'a b'; cd / && \"$OLDPWD/link\""));
    assertEquals(BUILDING + "build 2\n", run("rm a*/cli/src/main/Old.java; ./link"));
  }

  @Test
  void twoCopiesShareOneBuild() throws Exception {
    assertEquals(BUILDING + "build 1\nbuild 1\n", run("./link & ./link; wait"));
  }

  @Test
  void theLockOfAKilledBuildIsTakenOver() throws Exception {
    String script =
        "mkdir -p 'a checkout/target/launcher'; ln -s $(sh -c 'echo $$') 'a"
            + " checkout/target/launcher/lock'; ./link";
    assertEquals(BUILDING + "build 1\n", run(script));
  }

  @Test
  void aFailedBuildShowsItsErrors() throws Exception {
    String output = run("touch 'a checkout/cli/src/main/Broken.java'; ./link; echo status $?");
    assertTrue(
        output.matches("(?s).*\\[ERROR] Broken.java\n.*the build failed.*status 1\n"), output);
  }

  @Test
  void whatIsMissingIsNamed() throws Exception {
    assertTrue(run("JAVA_HOME=$PWD ./link").startsWith("gmpgo: no JDK found"));
    assertTrue(run("PATH=/nowhere a*/gmpgo").startsWith("gmpgo: Maven is needed"));
  }

  private String run(String script) throws Exception {
    return new Shell(folder).run("PATH=$PWD/tools:$PATH\n" + script);
  }
}
