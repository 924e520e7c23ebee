<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gmpgo</groupId>
    <artifactId>gmpgo</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gmpgo-vm</artifactId>
  <description>The bytecode format, Go values, the interpreter and the translator.</description>

  <dependencies>
    <dependency>
      <groupId>dev.gmpgo</groupId>
      <artifactId>gmpgo-runtime</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm</artifactId>
      <version>9.9</version>
    </dependency>
  </dependencies>
</project>
