package platform

import (
	"slices"

	"github.com/clconform/clconform/internal/cl"
	. "github.com/clconform/clconform/internal/rig"
)

// queryGroup is the queries that one version or extension added, by the type of their answer.
type queryGroup struct {
	// since is zero for queries that only the extension has.
	since     cl.Version
	extension string

	// wides are cl_ulong, size_t, bit fields and handles.
	bools, uints, wides, texts []cl.Param
	others                     []shaped
}

type shaped struct {
	param cl.Param
	shape func() *Matcher[cl.Query]
}

func (g queryGroup) offeredBy(version cl.Version, extensions []string) bool {
	return g.since != cl.Version{} && version.Compare(g.since) >= 0 || g.extension != "" && slices.Contains(extensions, g.extension)
}

func (g queryGroup) requirement() string {
	if g.extension != "" {
		return g.extension
	}
	return "OpenCL " + g.since.String()
}

func (g queryGroup) queries() []shaped {
	var all []shaped
	add := func(params []cl.Param, shape func() *Matcher[cl.Query]) {
		for _, param := range params {
			all = append(all, shaped{param, shape})
		}
	}
	add(g.bools, AnswerWith[uint32])
	add(g.uints, AnswerWith[uint32])
	add(g.wides, AnswerWith[uint64])
	add(g.texts, AnswerWithText)
	return append(all, g.others...)
}

var platformQueries = []queryGroup{
	{since: V10, texts: []cl.Param{cl.PLATFORM_PROFILE, cl.PLATFORM_VERSION, cl.PLATFORM_NAME, cl.PLATFORM_VENDOR, cl.PLATFORM_EXTENSIONS}},
	{since: V21, wides: []cl.Param{cl.PLATFORM_HOST_TIMER_RESOLUTION}},
	{
		since: V30, extension: "cl_khr_extended_versioning",
		uints:  []cl.Param{cl.PLATFORM_NUMERIC_VERSION},
		others: []shaped{{cl.PLATFORM_EXTENSIONS_WITH_VERSION, AnswerWithList[cl.NameVersion]}},
	},
	{extension: "cl_khr_icd", texts: []cl.Param{cl.PLATFORM_ICD_SUFFIX_KHR}},
}

var deviceQueries = []queryGroup{
	{
		since: V10,
		bools: []cl.Param{
			cl.DEVICE_IMAGE_SUPPORT, cl.DEVICE_ERROR_CORRECTION_SUPPORT, cl.DEVICE_ENDIAN_LITTLE, cl.DEVICE_AVAILABLE,
			cl.DEVICE_COMPILER_AVAILABLE,
		},
		uints: []cl.Param{
			cl.DEVICE_VENDOR_ID, cl.DEVICE_MAX_COMPUTE_UNITS, cl.DEVICE_MAX_WORK_ITEM_DIMENSIONS, cl.DEVICE_MAX_CLOCK_FREQUENCY,
			cl.DEVICE_PREFERRED_VECTOR_WIDTH_CHAR, cl.DEVICE_PREFERRED_VECTOR_WIDTH_SHORT, cl.DEVICE_PREFERRED_VECTOR_WIDTH_INT,
			cl.DEVICE_PREFERRED_VECTOR_WIDTH_LONG, cl.DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT, cl.DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE,
			cl.DEVICE_ADDRESS_BITS, cl.DEVICE_MAX_READ_IMAGE_ARGS, cl.DEVICE_MAX_WRITE_IMAGE_ARGS, cl.DEVICE_MAX_SAMPLERS,
			cl.DEVICE_MEM_BASE_ADDR_ALIGN, cl.DEVICE_MIN_DATA_TYPE_ALIGN_SIZE, cl.DEVICE_GLOBAL_MEM_CACHE_TYPE,
			cl.DEVICE_GLOBAL_MEM_CACHELINE_SIZE, cl.DEVICE_MAX_CONSTANT_ARGS, cl.DEVICE_LOCAL_MEM_TYPE,
		},
		wides: []cl.Param{
			cl.DEVICE_TYPE, cl.DEVICE_PLATFORM, cl.DEVICE_MAX_WORK_GROUP_SIZE, cl.DEVICE_MAX_MEM_ALLOC_SIZE,
			cl.DEVICE_IMAGE2D_MAX_WIDTH, cl.DEVICE_IMAGE2D_MAX_HEIGHT, cl.DEVICE_IMAGE3D_MAX_WIDTH, cl.DEVICE_IMAGE3D_MAX_HEIGHT,
			cl.DEVICE_IMAGE3D_MAX_DEPTH, cl.DEVICE_MAX_PARAMETER_SIZE, cl.DEVICE_SINGLE_FP_CONFIG, cl.DEVICE_GLOBAL_MEM_CACHE_SIZE,
			cl.DEVICE_GLOBAL_MEM_SIZE, cl.DEVICE_MAX_CONSTANT_BUFFER_SIZE, cl.DEVICE_LOCAL_MEM_SIZE,
			cl.DEVICE_PROFILING_TIMER_RESOLUTION, cl.DEVICE_EXECUTION_CAPABILITIES, cl.DEVICE_QUEUE_PROPERTIES,
		},
		texts:  []cl.Param{cl.DEVICE_NAME, cl.DEVICE_VENDOR, cl.DRIVER_VERSION, cl.DEVICE_PROFILE, cl.DEVICE_VERSION, cl.DEVICE_EXTENSIONS},
		others: []shaped{{cl.DEVICE_MAX_WORK_ITEM_SIZES, AnswerWithList[uint64]}},
	},
	{
		since: V11,
		bools: []cl.Param{cl.DEVICE_HOST_UNIFIED_MEMORY},
		uints: []cl.Param{
			cl.DEVICE_PREFERRED_VECTOR_WIDTH_HALF, cl.DEVICE_NATIVE_VECTOR_WIDTH_CHAR, cl.DEVICE_NATIVE_VECTOR_WIDTH_SHORT,
			cl.DEVICE_NATIVE_VECTOR_WIDTH_INT, cl.DEVICE_NATIVE_VECTOR_WIDTH_LONG, cl.DEVICE_NATIVE_VECTOR_WIDTH_FLOAT,
			cl.DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE, cl.DEVICE_NATIVE_VECTOR_WIDTH_HALF,
		},
		texts: []cl.Param{cl.DEVICE_OPENCL_C_VERSION},
	},
	{
		since: V12,
		bools: []cl.Param{cl.DEVICE_LINKER_AVAILABLE, cl.DEVICE_PREFERRED_INTEROP_USER_SYNC},
		uints: []cl.Param{cl.DEVICE_PARTITION_MAX_SUB_DEVICES, cl.DEVICE_REFERENCE_COUNT},
		wides: []cl.Param{
			cl.DEVICE_IMAGE_MAX_BUFFER_SIZE, cl.DEVICE_IMAGE_MAX_ARRAY_SIZE, cl.DEVICE_PRINTF_BUFFER_SIZE, cl.DEVICE_PARENT_DEVICE,
			cl.DEVICE_PARTITION_AFFINITY_DOMAIN,
		},
		texts:  []cl.Param{cl.DEVICE_BUILT_IN_KERNELS},
		others: []shaped{{cl.DEVICE_PARTITION_PROPERTIES, AnswerWithList[cl.Property]}, {cl.DEVICE_PARTITION_TYPE, AnswerWithList[cl.Property]}},
	},
	{since: V12, extension: "cl_khr_fp64", wides: []cl.Param{cl.DEVICE_DOUBLE_FP_CONFIG}},
	{extension: "cl_khr_fp16", wides: []cl.Param{cl.DEVICE_HALF_FP_CONFIG}},
	{
		since: V20,
		uints: []cl.Param{
			cl.DEVICE_MAX_READ_WRITE_IMAGE_ARGS, cl.DEVICE_MAX_PIPE_ARGS, cl.DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS,
			cl.DEVICE_PIPE_MAX_PACKET_SIZE, cl.DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE, cl.DEVICE_QUEUE_ON_DEVICE_MAX_SIZE,
			cl.DEVICE_MAX_ON_DEVICE_QUEUES, cl.DEVICE_MAX_ON_DEVICE_EVENTS, cl.DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT,
			cl.DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT, cl.DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT,
		},
		wides: []cl.Param{
			cl.DEVICE_MAX_GLOBAL_VARIABLE_SIZE, cl.DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE,
			cl.DEVICE_QUEUE_ON_DEVICE_PROPERTIES, cl.DEVICE_SVM_CAPABILITIES,
		},
	},
	{
		since: V20, extension: "cl_khr_image2d_from_buffer",
		uints: []cl.Param{cl.DEVICE_IMAGE_PITCH_ALIGNMENT, cl.DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT},
	},
	{since: V21, bools: []cl.Param{cl.DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS}, uints: []cl.Param{cl.DEVICE_MAX_NUM_SUB_GROUPS}},
	{since: V21, extension: "cl_khr_il_program", texts: []cl.Param{cl.DEVICE_IL_VERSION}},
	{
		since: V30,
		bools: []cl.Param{
			cl.DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT, cl.DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT,
			cl.DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT, cl.DEVICE_PIPE_SUPPORT,
		},
		wides: []cl.Param{
			cl.DEVICE_ATOMIC_MEMORY_CAPABILITIES, cl.DEVICE_ATOMIC_FENCE_CAPABILITIES, cl.DEVICE_DEVICE_ENQUEUE_CAPABILITIES,
			cl.DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE,
		},
		texts: []cl.Param{cl.DEVICE_LATEST_CONFORMANCE_VERSION_PASSED},
		others: []shaped{
			{cl.DEVICE_OPENCL_C_ALL_VERSIONS, AnswerWithList[cl.NameVersion]}, {cl.DEVICE_OPENCL_C_FEATURES, AnswerWithList[cl.NameVersion]},
		},
	},
	{
		since: V30, extension: "cl_khr_extended_versioning",
		uints: []cl.Param{cl.DEVICE_NUMERIC_VERSION},
		others: []shaped{
			{cl.DEVICE_EXTENSIONS_WITH_VERSION, AnswerWithList[cl.NameVersion]}, {cl.DEVICE_ILS_WITH_VERSION, AnswerWithList[cl.NameVersion]},
			{cl.DEVICE_BUILT_IN_KERNELS_WITH_VERSION, AnswerWithList[cl.NameVersion]},
		},
	},
	{extension: "cl_khr_extended_versioning", uints: []cl.Param{cl.DEVICE_OPENCL_C_NUMERIC_VERSION_KHR}},
	{
		since: V31, extension: "cl_khr_device_uuid",
		bools: []cl.Param{cl.DEVICE_LUID_VALID},
		uints: []cl.Param{cl.DEVICE_NODE_MASK},
		others: []shaped{
			{cl.DEVICE_UUID, AnswerWith[[cl.UUID_SIZE]byte]}, {cl.DRIVER_UUID, AnswerWith[[cl.UUID_SIZE]byte]},
			{cl.DEVICE_LUID, AnswerWith[[cl.LUID_SIZE]byte]},
		},
	},
	{since: V31, extension: "cl_khr_integer_dot_product", wides: []cl.Param{cl.DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES}},
	{
		since: V31,
		others: []shaped{
			{cl.DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT, AnswerWith[[6]uint32]},
			{cl.DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED, AnswerWith[[6]uint32]},
		},
	},
	{
		since: V31, extension: "cl_khr_spirv_queries",
		others: []shaped{
			{cl.DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS, AnswerWithList[cl.Pointer]}, {cl.DEVICE_SPIRV_EXTENSIONS, AnswerWithList[cl.Pointer]},
			{cl.DEVICE_SPIRV_CAPABILITIES, AnswerWithList[uint32]},
		},
	},
}
