package dev.gmpgo.stdlib.portable;

import static dev.gmpgo.stdlib.world.Fault.EOPNOTSUPP;

import dev.gmpgo.stdlib.world.Failure;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** A descriptor beyond the standard three that the JVM was started with. It refuses every use. */
public final class Inherited extends Opened {
  private final int number;

  public Inherited(int number) {
    super(O_RDWR);
    this.number = number;
  }

  /** The JDK can reach it only by this name, which opens the file anew. */
  public Location place() {
    return new Location(Path.of("/dev/fd/" + number), false);
  }

  @Override
  public int read(ByteBuffer into) throws Failure {
    throw EOPNOTSUPP.failure();
  }

  @Override
  public int write(ByteBuffer bytes) throws Failure {
    throw EOPNOTSUPP.failure();
  }

  @Override
  public Facts facts() {
    return Facts.ofStream(number);
  }

  @Override
  protected Failure noPosition() {
    return EOPNOTSUPP.failure();
  }

  /** Whoever has the other end of a pipe would go on waiting. */
  @Override
  protected void close() throws Failure {
    throw EOPNOTSUPP.failure();
  }
}
