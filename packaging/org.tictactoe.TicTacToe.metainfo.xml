<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tictactoe.TicTacToe</id>
  <name>Tic-Tac-Toe</name>
  <summary>Play with a friend or against the computer</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Tic-tac-toe for two people sharing a mouse, or for one against the computer at four levels,
      with three more games: Misère, 5×5 and Ultimate. It keeps the score, takes moves back, gives hints, and can show what each square leads to.
      Everything works by keyboard and with a screen reader.
    </p>
  </description>
  <launchable type="desktop-id">org.tictactoe.TicTacToe.desktop</launchable>
  <provides>
    <binary>tictactoe</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
