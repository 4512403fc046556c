#4000
Touch the font~
2 c 100
tou~
if %cmd.mudcommand% == touch && font /= %arg%
  %send% %actor% An eel takes hold of your @Rfinger@n.
  %echoaround% %actor% %actor.name% snatches %actor.hisher% hand back.
  %damage% %actor% 3
else
  return 0
end
~
#4001
The watchman's greeting~
0 g 100
~
* Only those who come up from the chapel.
if %actor.is_pc% && %direction% == south
  wait 1 sec
  say Mind the geese, %actor.name%.
end
~
#4002
A coat that turns~
1 j 100
~
%send% %actor% The coat shrugs.
%transform% 4006
~
#4009
Never used~
2 b 5
~
%echo% Nothing.
~
$~
