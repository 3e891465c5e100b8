import pickle

from msgspec.structs import replace

import downhill
from downhill.games.road.course.tiles import Course


def test_a_course_in_use_comes_back_as_itself_after_many_others():
    course = downhill.start("road", seed=1).view(0).course
    for number in range(100):
        pickle.loads(pickle.dumps(Course(replace(course.blueprint, name=str(number)))))
    assert pickle.loads(pickle.dumps(course)) is course
