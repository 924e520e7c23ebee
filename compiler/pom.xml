<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.gmpgo</groupId>
    <artifactId>gmpgo</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>gmpgo-compiler</artifactId>
  <description>Type checking, lowering and bytecode emission.</description>

  <dependencies>
    <dependency>
      <groupId>dev.gmpgo</groupId>
      <artifactId>gmpgo-grammar</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.gmpgo</groupId>
      <artifactId>gmpgo-vm</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
