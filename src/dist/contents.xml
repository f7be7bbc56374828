<?xml version="1.0" encoding="UTF-8"?>
<!-- What every archive holds: the launchers, the jar, the earlier releases, the manual and the licences. -->
<component xmlns="http://maven.apache.org/ASSEMBLY-COMPONENT/2.2.0">
  <files>
    <file>
      <source>charnel</source>
      <fileMode>0755</fileMode>
      <lineEnding>unix</lineEnding>
    </file>
    <file>
      <source>src/dist/charnel.cmd</source>
      <lineEnding>crlf</lineEnding>
    </file>
    <file>
      <source>${project.build.directory}/charnel.jar</source>
    </file>
  </files>
  <fileSets>
    <fileSet>
      <includes>
        <include>LICENSE</include>
        <include>README.md</include>
        <include>docs/**</include>
      </includes>
    </fileSet>
    <fileSet>
      <directory>src/dist/licences</directory>
      <outputDirectory>licences</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>${project.build.directory}/releases</directory>
      <outputDirectory>releases</outputDirectory>
    </fileSet>
  </fileSets>
</component>
